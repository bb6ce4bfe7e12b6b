//! For each count that it reads, prints the seconds that so many pairings take.
use amcl::bls12_381::{pairing, G1, G2};

fn main() {
    let (p, q) = (G1::generator(), G2::generator());
    for line in std::io::stdin().lines() {
        let count: u32 = line.unwrap().parse().unwrap();
        let start = std::time::Instant::now();
        for _ in 0..count {
            std::hint::black_box(pairing(&p, &q));
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
}
