-- A hand is in trim if its cards split into two heaps of the same cost. Finding the best split is a
-- search, which an expression cannot do.

-- The least difference between two heaps that share out the cards.
local function tilt(cards)
  local differences = {[0] = true}
  for _, card in ipairs(cards) do
    local with_card = {}
    for difference in pairs(differences) do
      with_card[difference + card.cost] = true
      with_card[math.abs(difference - card.cost)] = true
    end
    differences = with_card
  end
  return (next(differences)) -- keys come in order, so this is the least
end

local function in_trim()
  return #hand >= 2 and tilt(hand) == 0
end

return {
  functions = {
    in_trim = {
      description = "Whether the hand has two cards or more, which split into two heaps of one cost.",
      type = "boolean",
      value = in_trim,
    },
  },

  actions = {
    jettison = {
      description = "Has the player discard cards, one at a time, until the hand is in trim.",
      parameters = {"most: count"},
      results = {"thrown: count"},
      do_ = function(most)
        local thrown = 0
        while thrown < most and #hand > 0 and not in_trim() do
          act.discard(act.choose{hand, prompt = "Throw a card overboard."})
          thrown = thrown + 1
        end
        return thrown
      end,
    },
  },

  statuses = {
    deep_keel = {
      title = "Deep Keel",
      description = "While your hand is in trim, attacks deal {stacks} more. End a turn in trim to gain {stacks} block.",
      intercept = {attack_dealt = {if_ = in_trim, add = "stacks"}},
      on = {
        turn_ended = function(stacks)
          if in_trim() then
            act.block(stacks)
          end
        end,
      },
    },
  },

  cards = {
    broadside = {
      rarity = "common", type = "attack", cost = 1, aim = "enemies",
      values = {damage = 6}, upgrade = {damage = 8},
      description = "Deal {damage} damage, twice if your hand is in trim: it splits into two heaps of the same cost.",
      play = {attack = "damage", times = "if(in_trim, 2, 1)"},
    },

    lighten_ship = {
      title = "Lighten Ship", rarity = "common", type = "skill", cost = 0,
      values = {shield = 3}, upgrade = {shield = 5},
      description = "Discard up to 3 cards, until your hand splits into two heaps of the same cost. Gain {shield} block for each.",
      play = function(shield)
        for _ = 1, act.jettison(3) do
          act.block(shield)
        end
      end,
    },

    lay_the_keel = {
      title = "Lay the Keel", rarity = "uncommon", type = "power", cost = 1,
      values = {depth = 3}, upgrade = {depth = 4},
      description = "Gain {depth} [deep_keel].",
      play = {apply = "deep_keel", stacks = "depth"},
    },
  },
}
