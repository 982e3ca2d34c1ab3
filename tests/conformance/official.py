"""Runs DIAMBRA's own code for the conformance tests: `descriptor`, `serve`, `play ADDRESS` or `requests ADDRESS`."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import diambra.arena as arena
import grpc
import numpy
from diambra.arena.utils.engine_mock import DiambraEngineMock
from diambra.engine import model, service
from google.protobuf.descriptor import FieldDescriptor

TYPE_NAMES = {number: name[5:].lower() for name, number in vars(FieldDescriptor).items() if name.startswith("TYPE_")}

# The official code prints as it goes, which must not mix with the reports.
reports, sys.stdout = sys.stdout, sys.stderr


def report(**values):
    print(json.dumps(values), file=reports, flush=True)


def is_map(message):
    return message is not None and message.GetOptions().map_entry


def type_name(field):
    if is_map(field.message_type):
        return "map<{},{}>".format(*map(type_name, field.message_type.fields))
    named = field.message_type or field.enum_type
    return named.full_name if named else TYPE_NAMES[field.type]


def message_lines(message):
    yield f"message {message.full_name}"
    for field in message.fields:
        repeated = field.label == field.LABEL_REPEATED and not is_map(field.message_type)
        yield f"field {field.full_name} = {field.number}: {type_name(field)}{'[]' if repeated else ''}"
    for nested in message.nested_types:
        if not is_map(nested):
            yield from message_lines(nested)


def descriptor():
    file = model.DESCRIPTOR
    lines = [line for message in file.message_types_by_name.values() for line in message_lines(message)]
    for enum in file.enum_types_by_name.values():
        lines += [f"value {enum.full_name}.{value.name} = {value.number}" for value in enum.values]
    for server in file.services_by_name.values():
        lines += [f"rpc {rpc.full_name}({rpc.input_type.full_name}): {rpc.output_type.full_name}" for rpc in server.methods]
    report(lines=lines)


class MockServer(service.EnvServerServicer):
    """The official mock behind the official stubs. It reports who wins each round."""

    def __init__(self):
        self.mock = DiambraEngineMock(fps=1e6)

    def EnvInit(self, settings, _context):
        response = self.mock.mock_env_init(settings)
        # The mock's blows do no damage at one frame a step.
        self.mock.base_hit = 20
        return response

    def Reset(self, episode, _context):
        return self.mock.mock_reset(episode)

    def Step(self, request, _context):
        response = self.mock.mock_step([(action.move, action.attack) for action in request.actions])
        if response.info.game_states[model.GameStates.round_done]:
            report(roundWinner=0 if response.reward > 0 else 1)
        return response

    def Close(self, request, _context):
        return request


def serve():
    server = grpc.server(ThreadPoolExecutor(1))
    service.add_EnvServerServicer_to_server(MockServer(), server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    report(address=f"127.0.0.1:{port}")
    sys.stdin.read()


def play(address):
    """The first agent, in the role of P2, walks in and punches until the game is over."""
    settings = arena.EnvironmentSettingsMultiAgent(
        role=(arena.Roles.P2, arena.Roles.P1),
        characters=("Ken", "Ken"),
        super_art=(3, 3),
        step_ratio=6,
        splash_screen=False,
        grpc_timeout=30,
    )
    env = arena.make("sfiii3n", settings, env_addresses=[address])
    observation, _ = env.reset(seed=42)
    steps = rounds = total_reward = 0
    over = False
    while not over:
        for role in ("P1", "P2"):
            for name, space in env.observation_space[role].items():
                # The official client gives 64-bit values for its own 16-bit spaces.
                assert space.contains(numpy.asarray(observation[role][name], space.dtype)), name
        towards = 5 if observation["P2"]["side"] == 0 else 1
        action = [0, 3] if steps % 4 == 0 else [towards, 0]
        observation, reward, over, _, info = env.step({"agent_0": action, "agent_1": [0, 0]})
        steps += 1
        rounds += info["round_done"]
        total_reward += reward
    env.close()
    wins = [int(observation[role]["wins"][0]) for role in ("P1", "P2")]
    report(wins=wins, rounds=rounds, reward=total_reward, frame=observation["frame"].shape)


def requests(address):
    """Starts the match that Ringside would, so that the two sets of requests can be compared."""
    settings = arena.EnvironmentSettingsMultiAgent(
        role=(arena.Roles.P1, arena.Roles.P2),
        characters=("Ken", "Ken"),
        outfits=(1, 3),
        super_art=(3, 3),
        fighting_style=(1, 1),
        ultimate_style=((1, 1, 1), (1, 1, 1)),
        speed_mode=(1, 1),
        difficulty=1,
        step_ratio=1,
        splash_screen=False,
        grpc_timeout=30,
    )
    env = arena.make("sfiii3n", settings, env_addresses=[address])
    env.reset(seed=42)
    env.close()


if __name__ == "__main__":
    {"descriptor": descriptor, "serve": serve, "play": play, "requests": requests}[sys.argv[1]](*sys.argv[2:])
