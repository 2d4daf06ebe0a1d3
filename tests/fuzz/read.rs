//! Fuzzes the parser of the format that `FORMAT` names, by skipping inputs that go to another.
#![no_main]

mod promises;

use std::sync::LazyLock;

static FORMAT: LazyLock<String> = LazyLock::new(|| std::env::var("FORMAT").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_kept = match FORMAT.as_str() {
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
