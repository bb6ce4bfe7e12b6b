//! arkworks on bls12_381.
//!
//!     cargo build --release && amcl check --curve bls12_381 -- target/release/arkworks-adapter

use ark_bls12_381::{g1, g2, Bls12_381, Fq, Fq12, Fq2, Fr};
use ark_ec::hashing::curve_maps::wb::{WBConfig, WBMap};
use ark_ec::hashing::map_to_curve_hasher::{MapToCurve, MapToCurveBasedHasher};
use ark_ec::hashing::HashToCurve;
use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, VariableBaseMSM};
use ark_ff::field_hashers::DefaultFieldHasher;
use ark_ff::{AdditiveGroup, CyclotomicMultSubgroup, Field, Zero};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use num_bigint::BigUint;
use serde_json::{json, Value};

enum Refusal {
    Rejected,
    Unsupported,
}
use Refusal::*;
type Reply = Result<Value, Refusal>;

fn list(v: &Value) -> &[Value] {
    v.as_array().map_or(std::slice::from_ref(v), Vec::as_slice)
}

fn integer(v: &Value) -> BigUint {
    BigUint::parse_bytes(&v.as_str().unwrap().as_bytes()[2..], 16).unwrap()
}

fn bytes(v: &Value) -> Vec<u8> {
    hex::decode(v.as_str().unwrap()).unwrap()
}

fn element<F: Field>(v: &Value) -> F {
    F::from_base_prime_field_elems(list(v).iter().map(|c| integer(c).into())).unwrap()
}

fn write<F: Field>(a: F) -> Value {
    let hex = |c: F::BasePrimeField| json!(format!("{:#x}", Into::<BigUint>::into(c)));
    match a
        .to_base_prime_field_elements()
        .map(hex)
        .collect::<Vec<_>>()
    {
        mut one if one.len() == 1 => one.remove(0),
        coeffs => Value::Array(coeffs),
    }
}

fn point<C: SWCurveConfig>(v: &Value) -> Affine<C> {
    match v {
        Value::Null => Affine::identity(),
        _ => Affine::new_unchecked(element(&v[0]), element(&v[1])),
    }
}

fn field<F: Field>(op: &str, args: &Value) -> Reply {
    let a = element::<F>(&args[0]);
    Ok(write(match op {
        "add" => a + element::<F>(&args[1]),
        "sub" => a - element::<F>(&args[1]),
        "mul" => a * element::<F>(&args[1]),
        "inv" => a.inverse().ok_or(Rejected)?,
        "sqrt" => a.sqrt().ok_or(Rejected)?,
        "frobenius" => a.frobenius_map(1),
        _ => return Err(Unsupported),
    }))
}

fn group<C: WBConfig<ScalarField = Fr>>(op: &str, args: &Value) -> Reply {
    type Hasher<C> =
        MapToCurveBasedHasher<Projective<C>, DefaultFieldHasher<sha2::Sha256>, WBMap<C>>;
    let at = |i: usize| point::<C>(&args[i]).into_group();
    let multiple = |i: usize| at(i).mul_bigint(integer(&args[i + 1]).to_u64_digits());
    let result: Projective<C> = match op {
        "add" => at(0) + point::<C>(&args[1]),
        "double" => at(0).double(),
        "mul" => multiple(0),
        "lincomb" => multiple(0) + multiple(2),
        "msm" => {
            let points: Vec<Affine<C>> = list(&args[0]).iter().map(point).collect();
            let scalars: Vec<Fr> = list(&args[1]).iter().map(element).collect();
            Projective::msm(&points, &scalars).map_err(|_| Rejected)?
        }
        "encode" => {
            let mut data = Vec::new();
            at(0).serialize_compressed(&mut data).unwrap();
            return Ok(json!(hex::encode(data)));
        }
        "decode" => {
            let data = bytes(&args[0]);
            let mut rest = data.as_slice();
            let point = Affine::<C>::deserialize_compressed(&mut rest).map_err(|_| Rejected)?;
            rest.is_empty().then_some(point).ok_or(Rejected)?.into()
        }
        "hash" => Hasher::<C>::new(&bytes(&args[1]))
            .and_then(|hasher| hasher.hash(&bytes(&args[0])))
            .map_err(|_| Rejected)?
            .into(),
        "map" => WBMap::<C>::map_to_curve(element(&args[0]))
            .map_err(|_| Rejected)?
            .clear_cofactor()
            .into(),
        _ => return Err(Unsupported),
    };
    let coordinates = result.into_affine().xy();
    Ok(coordinates.map_or(Value::Null, |(x, y)| json!([write(x), write(y)])))
}

fn answer(op: &str, args: &Value) -> Reply {
    let g1 = point::<g1::Config>;
    let g2 = point::<g2::Config>;
    match op.split_once('.').unwrap_or((op, "")) {
        ("fp", op) => field::<Fq>(op, args),
        ("fr", op) => field::<Fr>(op, args),
        ("fp2", op) => field::<Fq2>(op, args),
        ("fp12", op) | ("gt", op @ "mul") => field::<Fq12>(op, args),
        ("g1", op) => group::<g1::Config>(op, args),
        ("g2", op) => group::<g2::Config>(op, args),
        ("gt", "pow") => {
            let exponent = integer(&args[1]).to_u64_digits();
            Ok(write(element::<Fq12>(&args[0]).cyclotomic_exp(exponent)))
        }
        ("pairing", _) => Ok(write(Bls12_381::pairing(g1(&args[0]), g2(&args[1])).0)),
        ("pairing_check", _) => {
            let pairs = list(&args[0]).iter();
            let (firsts, seconds) = (pairs.clone().map(|p| g1(&p[0])), pairs.map(|p| g2(&p[1])));
            Ok(json!(Bls12_381::multi_pairing(firsts, seconds).is_zero()))
        }
        ("final_exp", _) => {
            let value = Bls12_381::final_exponentiation(MillerLoopOutput(element(&args[0])));
            Ok(write(value.ok_or(Rejected)?.0))
        }
        _ => Err(Unsupported),
    }
}

fn main() {
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let id = &request["id"];
        let reply = match request["curve"].as_str() {
            Some("bls12_381") => answer(request["op"].as_str().unwrap(), &request["args"]),
            _ => Err(Unsupported),
        };
        let reply = match reply {
            Ok(result) => json!({"id": id, "result": result}),
            Err(Rejected) => json!({"id": id, "rejected": "arkworks refused"}),
            Err(Unsupported) => json!({"id": id, "unsupported": true}),
        };
        println!("{reply}");
    }
}
