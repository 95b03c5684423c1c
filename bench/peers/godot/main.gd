# The sprite scene of bench/scene.ts, as Sprite nodes.
extends Node2D

var count := int(OS.get_environment("BENCH_SPRITES"))
var columns := int(sqrt(count))
var cell := float(OS.get_environment("BENCH_SIDE")) / columns
var sprites := []
var frame := 0


func _ready() -> void:
	var image := Image.new()
	if image.load(OS.get_environment("BENCH_PICTURE")) != OK:
		get_tree().quit(1)
		return
	var texture := ImageTexture.new()
	texture.create_from_image(image, Texture.FLAG_FILTER)
	for _index in count:
		var sprite := Sprite.new()
		sprite.texture = texture
		sprite.scale = Vector2.ONE * cell / image.get_width()
		add_child(sprite)
		sprites.append(sprite)
	yield(VisualServer, "frame_post_draw")
	print('{"event":"ready"}')


func _process(_delta: float) -> void:
	for index in sprites.size():
		var angle: float = frame / 10.0 + index
		var middle := Vector2(index % columns + 0.5, index / columns + 0.5)
		sprites[index].position = (middle + Vector2(cos(angle), sin(angle)) / 8) * cell
	frame += 1
