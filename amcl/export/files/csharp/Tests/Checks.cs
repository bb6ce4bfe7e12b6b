using System.Runtime.CompilerServices;
using System.Security.Cryptography;

/// <summary>What the tests share. Their answers come from amcl's Python package.</summary>
static class Checks
{
    private static int passed, failed;

    public static byte[] Unhex(string digits) => Convert.FromHexString(digits);

    private static string Outcome(Func<object> call)
    {
        try
        {
            var result = call();
            result = (result as Amcl.Value)?.ToBytes() ?? result;
            return (result is byte[] bytes ? Convert.ToHexString(bytes) : $"{result}").ToLowerInvariant();
        }
        catch (ArgumentNullException) { return "null"; }
        catch (ArgumentException) { return "length"; }
        catch (CryptographicException) { return "invalid"; }
    }

    /// <summary>Takes a result as text, the kind of an error, or "varies" for a new result each time.</summary>
    public static void Expect(
        string expected, Func<object> call, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
    {
        var got = Outcome(call);
        if (expected == "varies" ? got != Outcome(call) : got == expected)
        {
            passed++;
            return;
        }
        failed++;
        Console.WriteLine($"{file}:{line}: got {got}, expected {expected}");
    }

    public static int Report()
    {
        Console.WriteLine($"{passed} passed, {failed} failed");
        return failed == 0 ? 0 : 1;
    }
}
