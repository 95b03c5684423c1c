=== before_chapter_firework_fair ===
Bruno (happy): Bruno's the name, rockets are the game! The eyebrows will grow back.
Wren: We need to get this star back into the sky.
Bruno (wow): Say no more! Which rocket shall I build her?
* [The loudest one you have.]
  ~ rocket = "loud"
  Bruno (happy): The Old Thunderer! Somebody warn the cows.
* [A quiet one, please.]
  ~ rocket = "quiet"
  Bruno (think): A quiet rocket. Well, well. I'll knit it some slippers.
- -> END

=== after_prism ===
Pip (think): Bruno, how do your rockets land?
Bruno (happy): Everywhere!
Pip (wow): Wren, I think I'd like to walk.
-> END

=== after_chapter_firework_fair ===
{rocket == "loud":
  The rocket goes up without Pip. Three valleys away, a cow sits down.
- else:
  The rocket goes up without Pip, and bursts with a small, polite cough.
}
Pip (wow): It looks just like my aunt!
Bruno (happy): I'll make another for the night you get home. Look out for it!
-> END
