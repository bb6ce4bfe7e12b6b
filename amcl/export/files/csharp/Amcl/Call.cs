using System.Buffers.Binary;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using NameOf = System.Runtime.CompilerServices.CallerArgumentExpressionAttribute;

namespace Amcl;

/// <summary>Packs the arguments of a call, as c/src/bridge/bridge.h describes, and makes it.</summary>
internal sealed class Call
{
    private readonly List<byte[]> pieces = [];
    private byte[] seed = [];
    private int? count;

    [DllImport("libamcl", CallingConvention = CallingConvention.Cdecl)]
    private static extern nint amcl_bridge_call(uint function, ref byte buffer, nint length, nint room);

    public static T Present<T>(T argument, [NameOf("argument")] string name = "") =>
        argument ?? throw new ArgumentNullException(name);

    private static void RequireLength(string name, int expected, int found)
    {
        if (found != expected)
            throw new ArgumentException($"{name} must have length {expected}, not {found}", name);
    }

    public void Value(Value value, [NameOf("value")] string name = "") =>
        pieces.Add(Present(value, name).Bytes);

    public void Bytes(byte[] bytes, int size, [NameOf("bytes")] string name = "")
    {
        RequireLength(name, size, Present(bytes, name).Length);
        pieces.Add(bytes);
    }

    public void Number(long number)
    {
        pieces.Add(new byte[8]);
        BinaryPrimitives.WriteInt64LittleEndian(pieces[^1], number);
    }

    public void Choice<T>(T option, [NameOf("option")] string name = "") where T : struct, Enum =>
        Number(Enum.IsDefined(option) ? Convert.ToInt64(option) : throw new ArgumentOutOfRangeException(name));

    public void Data(byte[] bytes, [NameOf("bytes")] string name = "")
    {
        Number(Present(bytes, name).Length);
        pieces.Add(bytes);
    }

    private void List<T>(IReadOnlyCollection<T> items, string name, Action<T, string> add)
    {
        RequireLength(name, count ??= Present(items, name).Count, Present(items, name).Count);
        Number(items.Count);
        foreach (var item in items)
            add(item, name);
    }

    public void Values(IReadOnlyCollection<Value> values, [NameOf("values")] string name = "") =>
        List(values, name, Value);

    public void Messages(IReadOnlyCollection<byte[]> messages, [NameOf("messages")] string name = "") =>
        List(messages, name, Data);

    public void Random(int size) => pieces.Add(seed = RandomNumberGenerator.GetBytes(size));

    /// <summary>Gives a copy of the result, or null if C refuses, and wipes everything else.</summary>
    private byte[]? Attempt(uint function, int room, int growth)
    {
        long total = pieces.Sum(piece => (long)piece.Length), size = total + room + growth * total;
        if (size > Array.MaxLength)
            throw new ArgumentException($"the input is too long for one array: {total} bytes");
        var buffer = new byte[size];
        try
        {
            var length = 0;
            foreach (var piece in pieces)
            {
                piece.CopyTo(buffer, length);
                length += piece.Length;
            }
            var written = (int)amcl_bridge_call(function, ref buffer[0], length, buffer.Length - length);
            return written < 0 ? null : buffer[length..(length + written)];
        }
        finally
        {
            CryptographicOperations.ZeroMemory(buffer);
            CryptographicOperations.ZeroMemory(seed);
        }
    }

    public byte[] Run(uint function, int room, int growth, string refusal) =>
        Attempt(function, room, growth) ?? throw new CryptographicException(refusal);

    public bool Holds(uint function, int room, int growth) => Attempt(function, room, growth) != null;

    public static long ToNumber(byte[] result) => BinaryPrimitives.ReadInt64LittleEndian(result);
}
