// Bouncy Castle's lightweight API, on the curves of WEIERSTRASS and on those of RFCs 7748 and 8032.
// RSA, the hashes, HMAC, HKDF and AES-GCM run beside any curve.
//
//     mvn dependency:copy -Dartifact=org.bouncycastle:bcprov-jdk18on:1.87 -DoutputDirectory=target
//     sha256sum -c bcprov.sha256 && javac -cp "target/*" -d target Adapter.java
//     amcl check --curve p256 -- java -cp "target:target/*" Adapter
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.crypto.*;
import org.bouncycastle.crypto.agreement.*;
import org.bouncycastle.crypto.digests.*;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.encodings.OAEPEncoding;
import org.bouncycastle.crypto.engines.*;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.params.*;
import org.bouncycastle.crypto.signers.*;
import org.bouncycastle.util.BigIntegers;

public class Adapter {
    static final Map<String, String> WEIERSTRASS = Map.of(
        "p256", "P-256", "p384", "P-384", "p521", "P-521", "secp256k1", "secp256k1",
        "brainpoolp256r1", "brainpoolP256r1");
    // Java has no reader of JSON. Every argument here is a string, once a point is flattened.
    static final Pattern REQUEST = Pattern.compile(
        "\"id\": *(\\d+).*\"curve\": *\"([^\"]*)\".*\"op\": *\"([^\"]*)\".*\"args\": *\\[(.*)\\]");
    static final Pattern STRING = Pattern.compile("\"([^\"]*)\"");

    record Args(List<String> values) {
        BigInteger number(int at) { return new BigInteger(values.get(at).substring(2), 16); }
        byte[] bytes(int at) { return HexFormat.of().parseHex(values.get(at)); }
    }

    static Digest sha2(int bits) {
        return switch (bits) {
            case 224 -> new SHA224Digest();
            case 256 -> new SHA256Digest();
            case 384 -> new SHA384Digest();
            default -> new SHA512Digest();
        };
    }

    static byte[] hash(Digest digest, byte[] msg) {
        var out = new byte[digest.getDigestSize()];
        digest.update(msg, 0, msg.length);
        digest.doFinal(out, 0);
        return out;
    }

    static byte[] shake(int bits, byte[] msg, int length) {
        var xof = new SHAKEDigest(bits);
        var out = new byte[length];
        xof.update(msg, 0, msg.length);
        xof.doFinal(out, 0, length);
        return out;
    }

    static byte[] hmac(Digest digest, Args a) {
        var mac = new HMac(digest);
        var out = new byte[mac.getMacSize()];
        mac.init(new KeyParameter(a.bytes(0)));
        mac.update(a.bytes(1), 0, a.bytes(1).length);
        mac.doFinal(out, 0);
        return out;
    }

    static byte[] hkdf(Digest digest, Args a) {
        var generator = new HKDFBytesGenerator(digest);
        var out = new byte[a.number(3).intValueExact()];
        generator.init(new HKDFParameters(a.bytes(0), a.bytes(1), a.bytes(2)));
        generator.generateBytes(out, 0, out.length);
        return out;
    }

    static byte[] gcm(boolean encrypts, Args a) throws Exception {
        var cipher = GCMBlockCipher.newInstance(AESEngine.newInstance());
        cipher.init(encrypts, new AEADParameters(new KeyParameter(a.bytes(0)), 128, a.bytes(1), a.bytes(3)));
        var data = a.bytes(2);
        var out = new byte[cipher.getOutputSize(data.length)];
        cipher.doFinal(out, cipher.processBytes(data, 0, data.length, out, 0));
        return out;
    }

    static byte[] sign(Signer signer, CipherParameters key, byte[] msg) throws Exception {
        signer.init(true, key);
        signer.update(msg, 0, msg.length);
        return signer.generateSignature();
    }

    static boolean verify(Signer signer, CipherParameters key, byte[] msg, byte[] sig) {
        signer.init(false, key);
        signer.update(msg, 0, msg.length);
        return signer.verifySignature(sig);
    }

    static byte[] crypt(AsymmetricBlockCipher cipher, CipherParameters key, byte[] data) throws Exception {
        cipher.init(false, key);
        return cipher.processBlock(data, 0, data.length);
    }

    static Object rsa(String name, Args a) throws Exception {
        CipherParameters key;
        if (List.of("public", "verify", "pss_verify").contains(name)) {
            key = new RSAKeyParameters(false, a.number(0), a.number(1));
        } else {
            BigInteger p = a.number(0), q = a.number(1), e = a.number(2);
            BigInteger p1 = p.subtract(BigInteger.ONE), q1 = q.subtract(BigInteger.ONE);
            BigInteger d = e.modInverse(p1.multiply(q1));
            key = new RSAPrivateCrtKeyParameters(p.multiply(q), e, d, p, q, d.mod(p1), d.mod(q1), q.modInverse(p));
        }
        var engine = new RSABlindedEngine();
        return switch (name) {
            case "public", "private" ->
                new BigInteger(1, crypt(engine, key, BigIntegers.asUnsignedByteArray(a.number(a.values.size() - 1))));
            case "sign" -> sign(new RSADigestSigner(sha2(256)), key, a.bytes(3));
            case "verify" -> verify(new RSADigestSigner(sha2(256)), key, a.bytes(2), a.bytes(3));
            case "pss_verify" -> verify(new PSSSigner(engine, sha2(256), 32), key, a.bytes(2), a.bytes(3));
            case "decrypt" -> crypt(new OAEPEncoding(engine, sha2(256)), key, a.bytes(3));
            default -> null;
        };
    }

    static Object weierstrass(String name, String op, Args a) throws Exception {
        var tuned = CustomNamedCurves.getByName(name);
        var domain = new ECDomainParameters(tuned != null ? tuned : ECNamedCurveTable.getByName(name));
        DSAEncoding encoding = op.endsWith("_der") ? StandardDSAEncoding.INSTANCE : PlainDSAEncoding.INSTANCE;
        switch (op) {
            case "ecdsa.sign", "ecdsa.sign_der" -> {
                var ecdsa = new ECDSASigner(new HMacDSAKCalculator(sha2(8 * a.bytes(1).length)));
                var key = new ECPrivateKeyParameters(a.number(0), domain);
                return sign(new DSADigestSigner(ecdsa, new NullDigest(), encoding), key, a.bytes(1));
            }
            case "ecdsa.verify", "ecdsa.verify_der" -> {
                var key = new ECPublicKeyParameters(domain.getCurve().createPoint(a.number(0), a.number(1)), domain);
                return verify(new DSADigestSigner(new ECDSASigner(), new NullDigest(), encoding), key, a.bytes(2), a.bytes(3));
            }
            case "ecdh" -> {
                var agreement = new ECDHBasicAgreement();
                agreement.init(new ECPrivateKeyParameters(new BigInteger(1, a.bytes(0)), domain));
                var peer = new ECPublicKeyParameters(domain.getCurve().decodePoint(a.bytes(1)), domain);
                return BigIntegers.asUnsignedByteArray(agreement.getFieldSize(), agreement.calculateAgreement(peer));
            }
            default -> { return null; }
        }
    }

    static byte[] agree(RawAgreement agreement, CipherParameters secret, CipherParameters peer) {
        var out = new byte[agreement.getAgreementSize()];
        agreement.init(secret);
        agreement.calculateAgreement(peer, out, 0);
        return out;
    }

    /** Null stands for an operation that is unsupported. */
    static Object answer(String curve, String op, Args a) throws Exception {
        String kind = op.split("\\.")[0], name = op.substring(op.indexOf('.') + 1);
        IntSupplier bits = () -> Integer.parseInt(name.replaceAll("\\D", ""));
        return switch (kind) {
            case "sha2" -> hash(sha2(bits.getAsInt()), a.bytes(0));
            case "sha3" -> name.startsWith("shake")
                ? shake(bits.getAsInt(), a.bytes(0), a.number(1).intValueExact())
                : hash(new SHA3Digest(bits.getAsInt()), a.bytes(0));
            case "hmac" -> hmac(sha2(bits.getAsInt()), a);
            case "hkdf" -> hkdf(sha2(bits.getAsInt()), a);
            case "aes_gcm" -> gcm(name.equals("encrypt"), a);
            case "rsa" -> rsa(name, a);
            default -> switch (curve + " " + op) {
                case "curve25519 ecdh" -> agree(new X25519Agreement(),
                    new X25519PrivateKeyParameters(a.bytes(0)), new X25519PublicKeyParameters(a.bytes(1)));
                case "curve448 ecdh" -> agree(new X448Agreement(),
                    new X448PrivateKeyParameters(a.bytes(0)), new X448PublicKeyParameters(a.bytes(1)));
                case "ed25519 eddsa.public_key" -> new Ed25519PrivateKeyParameters(a.bytes(0)).generatePublicKey().getEncoded();
                case "ed25519 eddsa.sign" -> sign(new Ed25519Signer(), new Ed25519PrivateKeyParameters(a.bytes(0)), a.bytes(1));
                case "ed25519 eddsa.verify", "ed25519 eddsa.verify_strict" ->
                    verify(new Ed25519Signer(), new Ed25519PublicKeyParameters(a.bytes(0)), a.bytes(1), a.bytes(2));
                case "ed448 eddsa.public_key" -> new Ed448PrivateKeyParameters(a.bytes(0)).generatePublicKey().getEncoded();
                case "ed448 eddsa.sign" -> sign(new Ed448Signer(new byte[0]), new Ed448PrivateKeyParameters(a.bytes(0)), a.bytes(1));
                case "ed448 eddsa.verify", "ed448 eddsa.verify_strict" ->
                    verify(new Ed448Signer(new byte[0]), new Ed448PublicKeyParameters(a.bytes(0)), a.bytes(1), a.bytes(2));
                default -> WEIERSTRASS.containsKey(curve) ? weierstrass(WEIERSTRASS.get(curve), op, a) : null;
            };
        };
    }

    static String reply(String curve, String op, Args a) {
        try {
            Object result = answer(curve, op, a);
            if (result instanceof byte[] bytes) return "\"result\": \"" + HexFormat.of().formatHex(bytes) + "\"";
            if (result instanceof BigInteger number) return "\"result\": \"0x" + number.toString(16) + "\"";
            return result == null ? "\"unsupported\": true" : "\"result\": " + result;
        } catch (Exception error) {
            return "\"rejected\": \"" + error.toString().replaceAll("[^\\w .:]", " ") + "\"";
        }
    }

    public static void main(String[] words) {
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
            var request = REQUEST.matcher(line).results().findFirst().orElseThrow();
            var args = new Args(STRING.matcher(request.group(4)).results().map(each -> each.group(1)).toList());
            System.out.println("{\"id\": " + request.group(1) + ", " + reply(request.group(2), request.group(3), args) + "}");
        });
    }
}
