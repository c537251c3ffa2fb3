return {
  cards = {
    tumble = {
      type = "attack", cost = 1, aim = "enemies",
      play = function(target)
        for _ = 1, math.min(#hand, dice.random(1, 3)) do
          act.attack(2, target)
        end
      end,
    },
  },
}
