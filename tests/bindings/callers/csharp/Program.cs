// Verifies the two signatures of its arguments, then prints two of its own, each after its key.
using static Amcl.Bls12381;
using P256 = Amcl.P256;

var given = args.Select(Convert.FromHexString).ToArray();
var message = "hello"u8.ToArray();
var ecKey = P256.PublicKey.FromCompressed(given[2]);
Console.WriteLine(BlsPublicKey.FromBytes(given[0]).Verify(message, BlsSignature.FromBytes(given[1])));
Console.WriteLine(ecKey.Verify(message, P256.Signature.FromDer(given[3])));

var (bls, ec) = (BlsSecretKey.Generate(), P256.SecretKey.Generate());
Console.WriteLine($"{bls.PublicKey()} {bls.Sign(message)} {ec.PublicKey()}");
Console.WriteLine(Convert.ToHexString(ec.Sign(message).ToDer()));
Console.WriteLine(Convert.ToHexString(ecKey.Encrypt(message)));

var (k, g) = (Scalar.Random(), G1.Generator());
bool[] facts =
[
    $"{ec}" == "SecretKey(secret)",
    ec == P256.SecretKey.FromBytes(ec.ToBytes()) && ecKey != ec.PublicKey(),
    g * (k + k) + -(g * k) == G1.MulGenerator(k),
];
return facts.Count(fact => !fact);
