using System;
using System.Runtime.InteropServices;

namespace Riposte {
  public sealed unsafe partial class Rules {
    /// <summary>All zero for rules with no map.</summary>
    public CellGrid Map {
      get {
        var read = new CellGrid { Size = (uint)sizeof(CellGrid) };
        Native.Check(Native.riposte_rules_map(Handle, &read));
        return read;
      }
    }

    /// <summary>All outside the map is wall.</summary>
    public CellView GetCell(int column, int row) {
      var read = new CellView { Size = (uint)sizeof(CellView) };
      Native.Check(Native.riposte_rules_cell(Handle, column, row, &read));
      return read;
    }

    /// <summary>Without vision a team sees every place, and every unit that stealth does not hide.</summary>
    public bool HasVision => Native.riposte_rules_has_vision(Handle) != 0;
  }

  public sealed unsafe partial class World {
    public bool TeamSees(short team, UnitId unit) {
      byte sees;
      Native.Check(Native.riposte_world_team_sees(Handle, team, unit.Value, &sees));
      return sees != 0;
    }

    /// <summary>Whether the team sees a point, or the near edge of a circle round it.</summary>
    public bool TeamSees(short team, Vec3 point, Number radius = default(Number)) {
      byte sees;
      Native.Check(Native.riposte_world_team_sees_point(Handle, team, &point, radius.Raw, &sees));
      return sees != 0;
    }

    /// <summary>Writes 255 for each cell whose middle the team sees and 0 for the others, row after row.</summary>
    public void FillFog(short team, CellGrid grid, Span<byte> cells) {
      grid.Size = (uint)sizeof(CellGrid);
      fixed (byte* first = &MemoryMarshal.GetReference(cells)) {
        Native.Check(Native.riposte_world_fog(Handle, team, &grid, first, (ulong)cells.Length));
      }
    }
  }
}
