import amcl.Bls12381.*;
import amcl.P256.PublicKey;
import amcl.P256.SecretKey;
import amcl.P256.Signature;
import java.util.HexFormat;

/** Verifies the two signatures of its arguments, then prints two of its own, each after its key. */
public class Caller {
    public static void main(String[] args) {
        var hex = HexFormat.of();
        var message = "hello".getBytes();
        var blsKey = BlsPublicKey.fromBytes(hex.parseHex(args[0]));
        var ecKey = PublicKey.fromCompressed(hex.parseHex(args[2]));
        System.out.println(blsKey.verify(message, BlsSignature.fromBytes(hex.parseHex(args[1]))));
        System.out.println(ecKey.verify(message, Signature.fromDer(hex.parseHex(args[3]))));

        var bls = BlsSecretKey.generate();
        var ec = SecretKey.generate();
        System.out.println(bls.publicKey() + " " + bls.sign(message) + " " + ec.publicKey());
        System.out.println(hex.formatHex(ec.sign(message).toDer()));
        System.out.println(hex.formatHex(ecKey.encrypt(message)));

        assert ec.toString().equals("SecretKey(secret)");
        assert ec.equals(SecretKey.fromBytes(ec.toBytes())) && !ecKey.equals(ec.publicKey());
        assert !blsKey.equals(G1.fromBytes(blsKey.toBytes()));
    }
}
