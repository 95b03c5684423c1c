=== before_chapter_bramble_orchard ===
Hazel (wow): Mind the seedlings! Who let that sunrise in?
Pip (sad): Sorry. I can't turn it down.
Hazel (think): Hm. The plums seem to like you. Help me tidy up, and I'll show you the short cut.
-> END

=== after_windfall ===
{snack == "turnip":
  Hazel (wow): What a handsome turnip. Is he for soup?
  Pip (wow): Cover your ears, Gerald.
- else:
  Hazel (think): Somebody has planted cookies in my best bed.
  Pip (happy): You said anything grows here.
}
-> END

=== after_chapter_bramble_orchard ===
Hazel (happy): Not a weed left. I'd hug you both, but people never enjoy it.
Pip (sad): Wren, I'm dimmer than I was. What if they don't know me, up there?
* [They will. I'll shout your name until they do.]
  ~ promised = true
  Pip (happy): Promise? You'll have to be very loud.
* [Then you can borrow my lantern.]
  Pip (happy): Your best one? With the dent?
- Wren (happy): Of course. Come on, I can hear the river.
-> END
