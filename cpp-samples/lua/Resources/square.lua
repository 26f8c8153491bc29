-- Slides a square to a goal, and then to wherever the player clicks.
local SPEED, HALF_SIDE = 400, 20
local square, timer
local x, y = 40, 40

local function slide_to(goal_x, goal_y)
  if timer then unschedule(timer) end
  timer = schedule(function(dt)
    local distance = math.sqrt((goal_x - x) ^ 2 + (goal_y - y) ^ 2)
    local share = distance > SPEED * dt and SPEED * dt / distance or 1
    x, y = x + (goal_x - x) * share, y + (goal_y - y) * share
    set_position(square, x - HALF_SIDE, y - HALF_SIDE)
    if share == 1 then
      print(string.format("arrived at %.0f, %.0f", x, y))
      unschedule(timer)
    end
  end)
end

function on_enter(node)
  square = node
  slide_to(400, 240)
end

function on_touch(touch_x, touch_y)
  slide_to(touch_x, touch_y)
  return true
end
