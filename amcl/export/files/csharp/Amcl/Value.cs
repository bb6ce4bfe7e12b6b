using System.Security.Cryptography;

namespace Amcl;

/// <summary>A scalar, a point, a key or a signature. It holds checked bytes, and never changes.</summary>
public abstract class Value : IEquatable<Value>
{
    internal readonly byte[] Bytes;
    private readonly bool isSecret;

    private protected Value(byte[] bytes, bool isSecret) => (Bytes, this.isSecret) = (bytes, isSecret);

    /// <summary>Gives a copy of its bytes.</summary>
    public byte[] ToBytes() => (byte[])Bytes.Clone();

    /// <summary>Compares two values in constant time.</summary>
    public bool Equals(Value? other) =>
        other?.GetType() == GetType() && CryptographicOperations.FixedTimeEquals(Bytes, other.Bytes);

    public sealed override bool Equals(object? other) => Equals(other as Value);

    public static bool operator ==(Value? a, Value? b) => Equals(a, b);

    public static bool operator !=(Value? a, Value? b) => !Equals(a, b);

    /// <summary>Secrets all have one hash code, which tells nothing of them.</summary>
    public sealed override int GetHashCode()
    {
        var code = new HashCode();
        code.AddBytes(isSecret ? [] : Bytes);
        return code.ToHashCode();
    }

    /// <summary>Gives it in hexadecimal, unless it is a secret.</summary>
    public sealed override string ToString() =>
        isSecret ? $"{GetType().Name}(secret)" : Convert.ToHexString(Bytes).ToLowerInvariant();
}
