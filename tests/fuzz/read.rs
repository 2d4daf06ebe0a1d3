//! Fuzzes the reader that `READER` names. Each board reader is kept to by how the text starts.
#![no_main]

mod promises;

use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_kept = match READER.as_str() {
        "params" => return promises::check_params(bytes),
        "json" => bytes.starts_with(b"{"),
        "code" => bytes.starts_with(b"os"),
        "link" => bytes.contains(&b'='),
        "words" => !bytes.contains(&b'{') && !bytes.contains(&b'='),
        _ => true,
    };
    if is_kept {
        promises::check_board(bytes);
    }
});
