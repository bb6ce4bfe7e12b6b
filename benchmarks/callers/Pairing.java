import amcl.Bls12381;
import java.util.Scanner;

/** For each count that it reads, prints the seconds that so many pairings take. */
public class Pairing {
    public static void main(String[] args) {
        var p = Bls12381.G1.generator();
        var q = Bls12381.G2.generator();
        for (var counts = new Scanner(System.in); counts.hasNextLine(); ) {
            int count = Integer.parseInt(counts.nextLine());
            long start = System.nanoTime();
            for (; count > 0; count--) {
                Bls12381.pairing(p, q);
            }
            System.out.println((System.nanoTime() - start) / 1e9);
        }
    }
}
