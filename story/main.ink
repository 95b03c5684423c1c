// The story of Starfall Gems. Open this file in Inky to read it through; the game starts each scene by its knot's name.

INCLUDE 1-first-light.ink
INCLUDE 2-firework-fair.ink
INCLUDE 3-bramble-orchard.ink
INCLUDE 4-winding-waters.ink
INCLUDE 5-starfall-summit.ink
INCLUDE side-trips.ink

// What the player has chosen, which later scenes recall.
VAR snack = "cookies"
VAR rocket = "loud"
VAR promised = false

// Only Inky reads this menu.
+ [First Light] -> before_chapter_first_light
+ [Firework Fair] -> before_chapter_firework_fair
+ [Bramble Orchard] -> before_chapter_bramble_orchard
+ [Winding Waters] -> before_chapter_winding_waters
+ [Starfall Summit] -> before_chapter_starfall_summit
