//! An adapter for `amcl check`. `amcl vectors` shows each operation's arguments and results.
//!
//!     cargo build --release
//!     amcl check --curve bls12_381 -- target/release/adapter

use num_bigint::BigUint;
use serde_json::{json, Value};
use std::io::{self, Write};

const CURVE: &str = "bls12_381";
const P: &str = "0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab";

/// Why there is no result. A panic is reported as a crash.
enum Refusal {
    Rejected(String),
    Unsupported,
}

/// CALL YOUR LIBRARY HERE, in place of this arithmetic, and add the operations that it has.
/// A point is `[x, y]` or null. Log with `eprintln!`, since stdout is for replies.
fn operate(op: &str, args: &Value) -> Result<Value, Refusal> {
    let p = number(&json!(P));
    let add = |a, b| from_number((number(a) + number(b)) % &p);
    let (a, b) = (&args[0], &args[1]);
    match op {
        "fp.add" => Ok(add(a, b)),
        "fp.mul" => Ok(from_number(number(a) * number(b) % &p)),
        "fp.inv" => match number(a).modinv(&p) {
            Some(inverse) => Ok(from_number(inverse)),
            None => Err(Refusal::Rejected("0 has no inverse".into())),
        },
        "fp2.add" => Ok(json!([add(&a[0], &b[0]), add(&a[1], &b[1])])),
        _ => Err(Refusal::Unsupported),
    }
}

fn number(value: &Value) -> BigUint {
    let digits = value.as_str().and_then(|text| text.strip_prefix("0x"));
    BigUint::parse_bytes(digits.expect("a number").as_bytes(), 16).expect("hex")
}

fn from_number(number: BigUint) -> Value {
    json!(format!("{number:#x}"))
}

#[allow(dead_code)]
fn bytes(value: &Value) -> Vec<u8> {
    hex::decode(value.as_str().expect("bytes")).expect("hex")
}

#[allow(dead_code)]
fn from_bytes(data: &[u8]) -> Value {
    json!(hex::encode(data))
}

fn main() -> io::Result<()> {
    let mut replies = io::stdout();
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let outcome = match request["op"].as_str() {
            Some(op) if request["curve"] == CURVE => operate(op, &request["args"]),
            _ => Err(Refusal::Unsupported),
        };
        let id = &request["id"];
        let reply = match outcome {
            Ok(result) => json!({"id": id, "result": result}),
            Err(Refusal::Rejected(reason)) => json!({"id": id, "rejected": reason}),
            Err(Refusal::Unsupported) => json!({"id": id, "unsupported": true}),
        };
        writeln!(replies, "{reply}")?;
        replies.flush()?;
    }
    Ok(())
}
