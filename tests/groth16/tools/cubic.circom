// The circuit of the files in tests/stored/groth16_v1, where k = 5 and x = 3.
pragma circom 2.0.0;

template Cubic() {
    signal input k;
    signal input x;
    signal output y;
    signal square <== x * x;
    signal cube <== square * x;
    y <== (cube + 2 * x) * (k - 1) + 7;
}

component main {public [k]} = Cubic();
