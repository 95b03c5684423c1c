function love.conf(t)
  t.window.title = 'Sprites'
  t.window.width = tonumber(os.getenv('BENCH_SIDE'))
  t.window.height = t.window.width
  t.window.vsync = 0
  for _, unused in ipairs({ 'audio', 'sound', 'physics', 'video' }) do
    t.modules[unused] = false
  end
end
