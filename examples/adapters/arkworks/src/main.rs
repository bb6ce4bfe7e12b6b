//! arkworks on bls12_381, bls12_377, pallas, vesta, grumpkin, secp256k1 and jubjub.
//!
//!     cargo build --release
//!     amcl check --curve bls12_377 --format arkworks -- target/release/arkworks-adapter

use ark_ec::bls12::{Bls12, Bls12Config, G1Affine, G2Affine};
use ark_ec::hashing::curve_maps::wb::{WBConfig, WBMap};
use ark_ec::hashing::map_to_curve_hasher::{MapToCurve, MapToCurveBasedHasher};
use ark_ec::hashing::HashToCurve;
use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::twisted_edwards::{Affine as Edwards, TECurveConfig};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, VariableBaseMSM};
use ark_ff::field_hashers::DefaultFieldHasher;
use ark_ff::{AdditiveGroup, CyclotomicMultSubgroup, Field, Fp12, Fp2, Zero};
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

trait Point: AffineRepr {
    fn read(v: &Value) -> Self;
    fn write(self) -> Value;
}

impl<C: SWCurveConfig> Point for Affine<C> {
    fn read(v: &Value) -> Self {
        match v {
            Value::Null => Self::identity(),
            _ => Self::new_unchecked(element(&v[0]), element(&v[1])),
        }
    }
    fn write(self) -> Value {
        let coordinates = self.xy();
        coordinates.map_or(Value::Null, |(x, y)| json!([write(x), write(y)]))
    }
}

impl<C: TECurveConfig> Point for Edwards<C> {
    fn read(v: &Value) -> Self {
        Self::new_unchecked(element(&v[0]), element(&v[1]))
    }
    fn write(self) -> Value {
        json!([write(self.x), write(self.y)])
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

fn group<P: Point>(op: &str, args: &Value) -> Reply {
    let at = |i: usize| P::read(&args[i]).into_group();
    let multiple = |i: usize| at(i).mul_bigint(integer(&args[i + 1]).to_u64_digits());
    let result: P::Group = match op {
        "add" => at(0) + P::read(&args[1]),
        "double" => at(0).double(),
        "mul" => multiple(0),
        "lincomb" => multiple(0) + multiple(2),
        "msm" => {
            let points: Vec<P> = list(&args[0]).iter().map(P::read).collect();
            let scalars: Vec<P::ScalarField> = list(&args[1]).iter().map(element).collect();
            P::Group::msm(&points, &scalars).map_err(|_| Rejected)?
        }
        "encode" => {
            let mut data = Vec::new();
            P::read(&args[0]).serialize_compressed(&mut data).unwrap();
            return Ok(json!(hex::encode(data)));
        }
        "decode" => {
            let data = bytes(&args[0]);
            let mut rest = data.as_slice();
            let point = P::deserialize_compressed(&mut rest).map_err(|_| Rejected)?;
            rest.is_empty().then_some(point).ok_or(Rejected)?.into()
        }
        _ => return Err(Unsupported),
    };
    Ok(result.into_affine().write())
}

fn hashable_group<C: WBConfig>(op: &str, args: &Value) -> Reply {
    type Hasher<C> =
        MapToCurveBasedHasher<Projective<C>, DefaultFieldHasher<sha2::Sha256>, WBMap<C>>;
    let point = match op {
        "hash" => Hasher::<C>::new(&bytes(&args[1])).and_then(|h| h.hash(&bytes(&args[0]))),
        "map" => WBMap::<C>::map_to_curve(element(&args[0])).map(|p| p.clear_cofactor()),
        _ => return group::<Affine<C>>(op, args),
    };
    Ok(point.map_err(|_| Rejected)?.write())
}

fn plain_curve<P: Point>(op: &str, args: &Value) -> Reply {
    match op.split_once('.') {
        Some(("fp", op)) => field::<P::BaseField>(op, args),
        Some(("fr", op)) => field::<P::ScalarField>(op, args),
        Some(("g1", op)) => group::<P>(op, args),
        _ => Err(Unsupported),
    }
}

fn bls12<C>(op: &str, args: &Value) -> Reply
where
    C: Bls12Config<G1Config: WBConfig, G2Config: WBConfig>,
{
    let (g1, g2) = (G1Affine::<C>::read, G2Affine::<C>::read);
    let fp12 = element::<Fp12<C::Fp12Config>>;
    match op.split_once('.').unwrap_or((op, "")) {
        ("fp2", op) => field::<Fp2<C::Fp2Config>>(op, args),
        ("fp12", op) | ("gt", op @ "mul") => field::<Fp12<C::Fp12Config>>(op, args),
        ("g1", op) => hashable_group::<C::G1Config>(op, args),
        ("g2", op) => hashable_group::<C::G2Config>(op, args),
        ("gt", "pow") => {
            let exponent = integer(&args[1]).to_u64_digits();
            Ok(write(fp12(&args[0]).cyclotomic_exp(exponent)))
        }
        ("pairing", _) => Ok(write(Bls12::<C>::pairing(g1(&args[0]), g2(&args[1])).0)),
        ("pairing_check", _) => {
            let pairs = list(&args[0]).iter();
            let (firsts, seconds) = (pairs.clone().map(|p| g1(&p[0])), pairs.map(|p| g2(&p[1])));
            Ok(json!(Bls12::<C>::multi_pairing(firsts, seconds).is_zero()))
        }
        ("final_exp", _) => {
            let value = Bls12::<C>::final_exponentiation(MillerLoopOutput(fp12(&args[0])));
            Ok(write(value.ok_or(Rejected)?.0))
        }
        _ => plain_curve::<G1Affine<C>>(op, args),
    }
}

fn answer(request: &Value) -> Reply {
    let (op, args) = (request["op"].as_str().unwrap(), &request["args"]);
    let curve = request["curve"].as_str().unwrap();
    // Only on bls12_381 are arkworks' bytes the default.
    let format = request["format"].as_str();
    if op.ends_with("code") && !format.map_or(curve == "bls12_381", |name| name == "arkworks") {
        return Err(Unsupported);
    }
    match curve {
        "bls12_381" => bls12::<ark_bls12_381::Config>(op, args),
        // Its suite for G1 has another Z than gnark-crypto's, which is amcl's.
        "bls12_377" if matches!(op, "g1.hash" | "g1.map") => Err(Unsupported),
        "bls12_377" => bls12::<ark_bls12_377::Config>(op, args),
        "pallas" => plain_curve::<ark_pallas::Affine>(op, args),
        "vesta" => plain_curve::<ark_vesta::Affine>(op, args),
        "grumpkin" => plain_curve::<ark_grumpkin::Affine>(op, args),
        "secp256k1" => plain_curve::<ark_secp256k1::Affine>(op, args),
        "jubjub" => plain_curve::<ark_ed_on_bls12_381::EdwardsAffine>(op, args),
        _ => Err(Unsupported),
    }
}

fn main() {
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let id = &request["id"];
        let reply = match answer(&request) {
            Ok(result) => json!({"id": id, "result": result}),
            Err(Rejected) => json!({"id": id, "rejected": "arkworks refused"}),
            Err(Unsupported) => json!({"id": id, "unsupported": true}),
        };
        println!("{reply}");
    }
}
