pragma circom 2.0.0;
include "circomlib/circuits/poseidon.circom";
template Preimage() {
    signal input salt;
    signal input secret;
    signal output hash;
    hash <== Poseidon(2)([salt, secret]);
}
component main {public [salt]} = Preimage();
