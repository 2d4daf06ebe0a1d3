//! Reads lines of `board<TAB>params`, and writes the advice for each as a line of JSON.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let (board, params) = line.split_once('\t').ok_or("a line has no tab")?;
        let advice = osadnici::advise(&board.parse()?, &params.parse()?)?;
        println!("{}", serde_json::to_string(&advice)?);
    }
    Ok(())
}
