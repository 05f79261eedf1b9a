using System;

namespace Riposte {
  /// <summary>A native list that can be indexed and enumerated without allocating, until its owner next changes.</summary>
  public struct Items<TOwner, T> {
    private readonly TOwner owner;
    private readonly Func<TOwner, uint, T> read;
    public int Count { get; }

    internal Items(TOwner owner, uint count, Func<TOwner, uint, T> read) {
      this.owner = owner;
      this.read = read;
      Count = (int)count;
    }
    public T this[int index] => read(owner, (uint)index);
    public Enumerator GetEnumerator() => new Enumerator { Items = this };

    public struct Enumerator {
      internal Items<TOwner, T> Items;
      private int passed;
      public bool MoveNext() => ++passed <= Items.Count;
      public T Current => Items[passed - 1];
    }
  }

  /// <summary>Copies a step's inputs, to give each its size. It grows only past the most that it has held.</summary>
  internal sealed unsafe class InputBuffer {
    private WorldInput[] items = new WorldInput[256];

    public WorldInput[] Fill(ReadOnlySpan<WorldInput> inputs) {
      if (inputs.Length > items.Length) items = new WorldInput[inputs.Length * 2];
      inputs.CopyTo(new Span<WorldInput>(items));
      for (int i = 0; i < inputs.Length; ++i) items[i].Size = (uint)sizeof(WorldInput);
      return items;
    }
  }
}
