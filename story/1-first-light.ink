=== before_chapter_first_light ===
Wren (wow): A star! In my hat!
Pip (sad): I only leaned out to look. And now I've spilled the gems.
Wren (happy): Then we'll pick them up, and I'll walk you home.
-> END

=== after_fallen_star ===
Pip (happy): I'm Pip. I live third from the left.
Wren (think): I'm Wren. I light the lamps. The nearest bit of sky is the top of the mountain.
Pip: Is it far? I've never had to go anywhere. I just went round.
-> END

=== before_the_bakery ===
Wren: Nobody climbs a mountain on an empty stomach. What shall we pack?
Pip (think): I've only ever eaten sunlight.
* [Cookies. Lots of cookies.]
  ~ snack = "cookies"
  Pip (wow): They're like little moons! With crumbs!
* [A sensible turnip.]
  ~ snack = "turnip"
  Pip (happy): I love him. I shall call him Gerald.
  Wren (think): We'd better bake some cookies too, then.
- -> END

=== after_chapter_first_light ===
Wren (think): That's the town gate behind us. I've never been past the last lamp.
Pip (happy): Don't worry. You've brought one.
Far ahead, something goes BANG, and somebody says "Oops."
-> END
