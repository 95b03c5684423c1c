-- The sprite scene of bench/scene.ts, in one SpriteBatch.
local count = tonumber(os.getenv('BENCH_SPRITES'))
local frames = tonumber(os.getenv('BENCH_FRAMES'))
local columns = math.sqrt(count)
local cell = tonumber(os.getenv('BENCH_SIDE')) / columns

local function report(format, ...)
  print(format:format(...))
  io.stdout:flush()
end

local function loadPicture()
  local file = assert(io.open(os.getenv('BENCH_PICTURE'), 'rb'))
  local bytes = file:read('*a')
  file:close()
  return love.graphics.newImage(love.filesystem.newFileData(bytes, 'sprite.png'))
end

local function placeSprites(batch, frame, scale)
  batch:clear()
  for index = 0, count - 1 do
    local angle = frame / 10 + index
    local x = (index % columns + math.cos(angle) / 8) * cell
    local y = (math.floor(index / columns) + math.sin(angle) / 8) * cell
    batch:add(x, y, 0, scale)
  end
end

-- The usual love.run sleeps for a millisecond in each frame, which would count against LÖVE.
function love.run()
  local picture = loadPicture()
  local batch = love.graphics.newSpriteBatch(picture, count, 'stream')
  local times = {}
  local last = love.timer.getTime()
  return function()
    love.event.pump()
    love.event.clear()
    placeSprites(batch, #times, cell / picture:getWidth())
    love.graphics.clear(0, 0, 0, 1)
    love.graphics.draw(batch)
    love.graphics.present()
    if #times == 0 then
      report('{"event":"ready"}')
      local renderer = select(4, love.graphics.getRendererInfo())
      report('{"event":"system","renderer":%q,"version":"%d.%d"}', renderer, love.getVersion())
    end
    local now = love.timer.getTime()
    table.insert(times, (now - last) * 1000)
    last = now
    if #times == frames then
      report('{"event":"frames","times":[%s]}', table.concat(times, ','))
      return 0
    end
  end
end
