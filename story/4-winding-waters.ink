=== before_chapter_winding_waters ===
Otto (happy): All aboard! Otto's ferry: never once on time, never once sunk on a Tuesday.
Wren (think): It's Wednesday.
Otto (happy): Then we'll all learn something.
-> END

=== after_twin_springs ===
Pip (wow): There are stars in the water! Did they fall too?
Otto: That's the sky, little one. The river keeps a copy.
Pip (sad): There's a gap. Third from the left.
Wren (happy): They're saving your place.
-> END

=== after_chapter_winding_waters ===
Otto (happy): The far bank, and hardly damp! That'll be one fare, please.
{snack == "turnip":
  Pip (sad): Gerald has always wanted to be a sailor.
  Otto (wow): A first mate! And he floats!
- else:
  Wren: We have one cookie left.
  Otto (wow): I haven't got change for a whole cookie!
}
-> END
