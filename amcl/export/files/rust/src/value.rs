/// A type that holds checked bytes. A secret one is not shown, and is wiped when it is dropped.
macro_rules! value {
    ($(#[$doc:meta])* $name:ident, $size:literal, $secrecy:ident) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name([u8; $size]);

        impl $name {
            /// The length of its bytes.
            pub const SIZE: usize = $size;

            /// Gives a copy of its bytes.
            pub fn to_bytes(&self) -> [u8; $size] {
                self.0
            }
        }

        impl AsRef<[u8]> for $name {
            fn as_ref(&self) -> &[u8] {
                &self.0
            }
        }

        impl TryFrom<&[u8]> for $name {
            type Error = Error;
            fn try_from(bytes: &[u8]) -> Result<Self, Error> {
                Self::from_bytes(bytes)
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                subtle::ConstantTimeEq::ct_eq(&self.0[..], &other.0[..]).into()
            }
        }

        impl Eq for $name {}

        impl crate::call::Output for $name {
            fn read(bytes: &[u8]) -> Self {
                Self(bytes.try_into().expect("C writes a whole value"))
            }
        }

        value!(@$secrecy $name);
    };
    (@public $name:ident) => {
        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({self})", stringify!($name))
            }
        }
    };
    (@secret $name:ident) => {
        impl Drop for $name {
            fn drop(&mut self) {
                zeroize::Zeroize::zeroize(&mut self.0);
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}(secret)", stringify!($name))
            }
        }
    };
}

pub(crate) use value;
