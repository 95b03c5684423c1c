=== before_chapter_starfall_summit ===
Orla (think): Nine thousand and ninety-five. I have counted all week, and I am always one short.
Pip (happy): Hello!
Orla (wow): Nine thousand and ninety-SIX! Up you go, before I have to reprint the charts.
-> END

=== before_the_crown ===
Pip (sad): Wren, if we went very slowly, this last bit could take years.
Wren (sad): I know. I thought of that too.
Orla: The gems will make a stair, if you set them right. Take all the time you need. You have until dawn.
-> END

=== after_chapter_starfall_summit ===
The gems rise, one above another. Pip climbs, very small and rather dim.
{promised:
  Wren (wow): THIS IS PIP! SHE LIVES HERE!
  The whole sky turns to look, and shuffles along to make room.
- else:
  She holds up a dented lantern, and the whole sky shuffles along to make room.
}
{rocket == "loud":
  Far below, a rocket goes off. Somewhere, a cow sits down again.
- else:
  Far below, a rocket blooms, and says "ahem".
}
Pip (happy): Wren! I can see your house! I'll light this end if you light that one.
Wren (happy): Every night. And Pip? Don't lean out.
Pip (think): Only a little.
-> END
