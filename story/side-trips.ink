=== before_chapter_classic ===
Wren: The old lamplighters' road. No rockets, no brambles. Only gems.
Pip (happy): How restful. When does it explode?
-> END

=== after_chapter_classic ===
Pip (wow): It never exploded at all, and I liked it!
Wren (happy): We won't tell Bruno.
-> END

=== before_chapter_toy_box ===
Tock (happy): Greetings! I am Tock. I tidy toys. I never, ever run d...
Wren (think): There's a key in his back. Hold on.
Tock (happy): ...own. Tap the blocks that match, please.
-> END

=== after_chapter_toy_box ===
Tock (wow): All tidy. I have no instructions for this.
Pip (happy): We could get it all out again.
Tock (happy): You are a genius.
-> END

=== before_chapter_night_lights ===
Glim (wow): Oh my. What do you eat, to glow like that?
Pip (happy): {snack == "turnip": Anything but turnips.|Cookies, mostly.}
Glim (happy): Noted! Help me string up the lights? Just draw a line through them.
-> END

=== after_chapter_night_lights ===
Glim (sad): It's lovely. But nobody will ever wish on a firefly.
Pip (happy): I just did. I'm not allowed to tell you what.
-> END

=== before_chapter_drop_puzzles ===
Mo (wow): Who turned on the ceiling?
Wren: Sorry, that's Pip. We fell down your front door.
Mo (think): Everything does. Help me stack it.
-> END

=== after_chapter_drop_puzzles ===
Mo (happy): So that's what my house looks like. I'd always pictured it blue.
Pip (happy): Close your eyes, and it still can be.
-> END

=== before_chapter_column_temple ===
Sage (think): Welcome. I saw you coming, and hurried to the door.
Wren: When did you set off?
Sage (happy): Spring.
-> END

=== after_chapter_column_temple ===
Sage: You have earned the temple's secret. All things fall.
Pip (think): I knew that one.
Sage (happy): And the lucky ones land in a hat.
-> END

=== before_chapter_capsule_clinic ===
Minty (wow): Five thousand degrees! This child should be in bed!
Pip (think): That's normal for me.
Minty (happy): Then you can help with the germs. Wash your points first. All five.
-> END

=== after_chapter_capsule_clinic ===
Minty (happy): Not a sniffle left in the valley. You've both earned a sticker.
Pip (wow): It's a gold star. Wren, it's a picture of ME.
-> END
