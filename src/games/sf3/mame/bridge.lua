-- Holds MAME in lock step with Ringside. Commands are lines on standard input, which blocks without spinning and
-- closes when Ringside ends, however it ends. Replies go over a socket, since Windows would alter bytes on standard output.
if RINGSIDE then return end -- This script runs again after each reset.
RINGSIDE = true

-- After an error MAME would carry on alone, for ever.
local function orExit(work)
  local ok, why = pcall(work)
  if ok then return end
  io.stderr:write(tostring(why), '\n')
  os.exit(1)
end

orExit(function()
  local machine = manager.machine
  local memory = machine.devices[':maincpu'].spaces['program']
  local ports = { machine.ioport.ports[':INPUTS'].fields, machine.ioport.ports[':EXTRA'].fields }
  local socket = emu.file('', 3)
  assert(not socket:open('socket.127.0.0.1:' .. os.getenv('RINGSIDE_PORT')), 'Ringside cannot be reached')

  local function send(data)
    while #data > 0 do
      local written = socket:write(data)
      assert(written > 0, 'Ringside has gone')
      data = data:sub(written + 1)
    end
  end

  local framesLeft, shown, writes, sound = 0, false, {}, {}
  if machine.sounds then
    local speaker
    for tag, device in pairs(machine.sounds) do
      if device.speaker then device.hook, speaker = true, tag end
    end
    local function sample(value) return math.floor(math.max(-1, math.min(1, value)) * 32767) end
    emu.register_sound_update(function(devices)
      local channels = shown and devices[speaker]
      if not channels then return end
      local left, right = channels[1], channels[2] or channels[1]
      for i = 1, #left do sound[#sound + 1] = string.pack('<i2i2', sample(left[i]), sample(right[i])) end
    end)
  else
    emu.register_sound_update(function()
      if shown then sound[#sound + 1] = machine.sound:get_samples() end
    end)
  end

  -- `spans` holds pairs of an offset and a length.
  local function read(into, base, spans)
    for i = 1, #spans, 2 do
      into[#into + 1] = memory:read_range(base + spans[i], base + spans[i] + spans[i + 1] - 1, 8)
    end
  end

  local watched, list = {}, nil
  local function reply()
    local bytes = {}
    read(bytes, 0, watched)
    local index = memory:read_i16(list.head)
    for _ = 1, list.limit do
      if index < 0 or index >= list.slots then break end
      read(bytes, list.base + index * list.stride, list.spans)
      index = memory:read_i16(list.base + index * list.stride + list.next)
    end
    local values, samples = table.concat(bytes), table.concat(sound)
    local pixels = shown and machine.video:snapshot_pixels() or ''
    send(string.pack('<I4I4I4', #pixels, #samples, #values) .. pixels .. samples .. values)
    sound = {}
  end

  local commands = {}
  function commands.watch(...) watched = { ... } end
  function commands.list(head, base, stride, slots, next, limit, ...)
    list = { head = head, base = base, stride = stride, slots = slots, next = next, limit = limit, spans = { ... } }
  end
  function commands.save(slot) machine:save('state' .. slot) end
  function commands.load(slot) machine:load('state' .. slot) end
  function commands.reset() machine:soft_reset() end
  -- What follows the ports are pairs of an address and a byte, written before each frame.
  function commands.step(frames, show, inputs, extra, ...)
    for port, held in ipairs({ inputs, extra }) do
      for _, field in pairs(ports[port]) do field:set_value(held & field.mask ~= 0 and 1 or 0) end
    end
    framesLeft, shown, writes = frames, show == 1, { ... }
  end

  local function afterFrame()
    framesLeft = framesLeft - 1
    if framesLeft == 0 then reply() end
    while framesLeft <= 0 do
      local line = io.stdin:read('l')
      if not line then os.exit(0) end
      local numbers = {}
      for digits in line:gmatch('%d+') do numbers[#numbers + 1] = tonumber(digits) end
      commands[line:match('%a+')](table.unpack(numbers))
    end
    for i = 1, #writes, 2 do memory:write_u8(writes[i], writes[i + 1]) end
  end

  send(os.getenv('RINGSIDE_TOKEN'))
  -- From any other hook, an input would reach the game a frame later.
  emu.register_frame_done(function() orExit(afterFrame) end)
end)
