namespace Riposte {
  // An item is a skill, so the HUD's queries give its cooldown and its tooltip.
  public unsafe partial struct Unit {
    /// <summary>One of its slots, with the backpack's last. The Item is none for an empty one.</summary>
    public ItemView GetItem(int index) {
      var read = new ItemView { Size = (uint)sizeof(ItemView) };
      Native.Check(Native.riposte_unit_item(Handle, Id.Value, (uint)index, &read));
      return read;
    }

    /// <summary>What the item would cost it, with the parts that it holds.</summary>
    public Quote GetQuote(Ref item) {
      var read = new Quote { Size = (uint)sizeof(Quote) };
      Native.Check(Native.riposte_unit_quote(Handle, Id.Value, item, &read));
      return read;
    }
  }

  public sealed unsafe partial class World {
    /// <summary>What lies on the ground, and the unit that stands for it. False past the last.</summary>
    public bool TryGetGroundItem(int index, out UnitId unit, out ItemView item) {
      var read = new ItemView { Size = (uint)sizeof(ItemView) };
      uint id = 0;
      Status status = Native.riposte_world_ground_item(Handle, (uint)index, &id, &read);
      unit = new UnitId(id);
      item = read;
      return Native.Check(status, Status.NotFound);
    }
  }

  public sealed unsafe partial class Rules {
    /// <summary>False for what is no item.</summary>
    public bool TryGetItem(Ref item, out ItemInfo info) {
      var read = new ItemInfo { Size = (uint)sizeof(ItemInfo) };
      Status status = Native.riposte_rules_item(Handle, item, &read);
      info = read;
      return Native.Check(status, Status.NotFound);
    }

    /// <summary>One part of the item's recipe.</summary>
    public Ref GetItemPart(Ref item, int index) {
      Ref part;
      Native.Check(Native.riposte_rules_item_part(Handle, item, (uint)index, &part));
      return part;
    }
  }
}
