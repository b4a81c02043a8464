//! A format's text and, after a line `---`, an input for it. `tests/formats` makes a good first corpus.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    const RULE: &[u8] = b"\n---\n";
    let end = bytes.windows(RULE.len()).position(|window| window == RULE).unwrap_or(bytes.len());
    let input = bytes.get(end + RULE.len()..).unwrap_or_default();
    dedale::check_format(&String::from_utf8_lossy(&bytes[..end]), input);
});
