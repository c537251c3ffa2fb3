"""Teaches a linear policy a game through the Gymnasium environment, and compares it with chance.

    python tools/python/examples/learn.py tests/games/fights --scenario brute

The method is REINFORCE with a linear baseline, and it knows nothing of the game.
"""

import argparse
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from faro.gym import Env

Vector = NDArray[np.float64]

EPISODES_PER_UPDATE = 10
POLICY_RATE = 0.03
BASELINE_RATE = 0.3
DISCOUNT = 0.97
FIRST_TRIAL_SEED = 10**9  # far from those of training


class Step(NamedTuple):
    inputs: Vector
    actions: NDArray[np.intp]  # those that were allowed
    chances: Vector
    taken: int  # among those
    reward: float


class Adam:
    def __init__(self, weights: Vector, rate: float) -> None:
        self.weights, self.rate, self.updates = weights, rate, 0
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)

    def climb(self, gradient: Vector) -> None:
        self.updates += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += max(0.001, 1 / self.updates) * (gradient**2 - self.square)
        self.weights += self.rate * self.mean / (np.sqrt(self.square) + 1e-8)


class Agent:
    """With its first weights, it takes any allowed action, evenly."""

    def __init__(self, env: Env, seed: int) -> None:
        self.env, self.dice = env, np.random.default_rng(seed)
        self.policy = np.zeros((len(env.action_names), len(env.feature_names)))
        self.baseline = np.zeros(len(env.feature_names))

    def play(self, seed: int, explores: bool = True) -> list[Step]:
        steps, is_over = [], False
        observation, info = self.env.reset(seed=seed)
        while not is_over:
            inputs = np.sign(observation) * np.log1p(np.abs(observation), dtype=np.float64)
            actions = info["action_mask"].nonzero()[0]
            scores = self.policy[actions] @ inputs
            chances = np.exp(scores - scores.max())
            noise = self.dice.gumbel(size=len(actions)) if explores else 0
            taken = int(np.argmax(scores + noise))
            observation, reward, terminated, truncated, info = self.env.step(actions[taken])
            steps.append(Step(inputs, actions, chances / chances.sum(), taken, reward))
            is_over = terminated or truncated
        return steps

    def train(self, episodes: int) -> None:
        policy, baseline = Adam(self.policy, POLICY_RATE), Adam(self.baseline, BASELINE_RATE)
        for first in range(0, episodes, EPISODES_PER_UPDATE):
            for_policy, for_baseline = np.zeros_like(self.policy), np.zeros_like(self.baseline)
            for seed in range(first, first + EPISODES_PER_UPDATE):
                to_come = 0.0
                for step in reversed(self.play(seed)):
                    to_come = step.reward + DISCOUNT * to_come
                    surprise = to_come - self.baseline @ step.inputs
                    direction = -step.chances
                    direction[step.taken] += 1
                    for_policy[step.actions] += np.outer(surprise * direction, step.inputs)
                    for_baseline += surprise * step.inputs
            policy.climb(for_policy)
            baseline.climb(for_baseline)

    def report(self, label: str, seeds: Iterable[int], explores: bool) -> None:
        wins, ends = [], []
        for seed in seeds:
            self.play(seed, explores)
            result = self.env.game.result
            wins.append(result is not None and result.winners == (0,))
            ends.append(self.env.game.metrics)
        means = (f"{name} {np.mean([end[name] for end in ends]):.1f}" for name in ends[0])
        print(f"{label}: wins {np.mean(wins):.1%}, {', '.join(means)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", help="a folder, or the id of a shipped game")
    parser.add_argument("--scenario")
    parser.add_argument("--opponent", default="eager", help="the bot of the other seats")
    parser.add_argument("--episodes", type=int, default=3000, help="to learn from")
    parser.add_argument("--trials", type=int, default=500, help="episodes to judge by")
    parser.add_argument("--seed", type=int, default=1, help="of the agent's own dice")
    given = parser.parse_args()

    env = Env(given.game, given.scenario, opponents=given.opponent, reward="evaluation", rows=0)
    agent = Agent(env, given.seed)
    trials = range(FIRST_TRIAL_SEED, FIRST_TRIAL_SEED + given.trials)
    agent.report("random", trials, explores=True)
    agent.train(given.episodes)
    agent.report("learnt", trials, explores=False)


if __name__ == "__main__":
    main()
