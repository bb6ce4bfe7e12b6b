//! What the tests share. Their answers come from amcl's Python package.

use amcl::Error;

pub fn hex(bytes: impl AsRef<[u8]>) -> String {
    bytes.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn unhex(digits: &str) -> Vec<u8> {
    let byte = |i| u8::from_str_radix(&digits[i..i + 2], 16).unwrap();
    (0..digits.len()).step_by(2).map(byte).collect()
}

/// Takes a result as text, the kind of an error, or "varies" for a new result each time.
#[track_caller]
pub fn expect<T: ToString>(expected: &str, call: impl Fn() -> Result<T, Error>) {
    let outcome = || match call() {
        Err(Error::Length { .. }) => "length".into(),
        Err(Error::Invalid(_)) => "invalid".into(),
        result => result.unwrap().to_string(),
    };
    if expected == "varies" {
        assert_ne!(outcome(), outcome());
    } else {
        assert_eq!(outcome(), expected);
    }
}
