use std::fmt;

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Bytes or a list had the wrong length.
    Length { name: &'static str, expected: usize, found: usize },
    /// The mathematics refused something, such as a point off the curve or a wrong signature.
    Invalid(&'static str),
    /// The operating system gave no randomness.
    Random(getrandom::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { name, expected, found } => {
                write!(f, "{name} must have length {expected}, not {found}")
            }
            Self::Invalid(cause) => f.write_str(cause),
            Self::Random(cause) => write!(f, "there is no randomness: {cause}"),
        }
    }
}

impl std::error::Error for Error {}
