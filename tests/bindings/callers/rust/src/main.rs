//! Verifies the two signatures of its arguments, then prints two of its own, each after its key.
#![forbid(unsafe_code)]

use amcl::bls12_381::{BlsPublicKey, BlsSecretKey, BlsSignature, Scalar, G1};
use amcl::p256::{PublicKey, SecretKey, Signature};

fn argument(i: usize) -> Vec<u8> {
    let digits = std::env::args().nth(i).unwrap();
    let byte = |j| u8::from_str_radix(&digits[j..j + 2], 16).unwrap();
    (0..digits.len()).step_by(2).map(byte).collect()
}

fn hex(bytes: Vec<u8>) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let message = b"hello";
    let bls_key = BlsPublicKey::try_from(&argument(1)[..])?;
    let ec_key = PublicKey::from_compressed(&argument(3))?;
    println!("{}", bls_key.verify(message, &BlsSignature::from_bytes(&argument(2))?).is_ok());
    println!("{}", ec_key.verify(message, &Signature::from_der(&argument(4))?).is_ok());

    let (bls, ec) = (BlsSecretKey::generate()?, SecretKey::generate()?);
    println!("{} {} {}", bls.public_key(), bls.sign(message), ec.public_key());
    println!("{} {}", hex(ec.sign(message)?.to_der()?), hex(ec_key.encrypt(message)?));

    assert_eq!(format!("{ec:?}"), "SecretKey(secret)");
    assert_eq!(ec, SecretKey::from_bytes(&ec.to_bytes())?);
    assert_ne!(ec_key, ec.public_key());
    let (k, g) = (Scalar::random()?, G1::generator());
    assert_eq!(&(&g * &(&k + &k)) + &-&(&g * &k), G1::mul_generator(&k));
    Ok(())
}
