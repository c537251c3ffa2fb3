"""The part of the public headers that the package uses, without the prefix "faro_".

tests/python/test_layout.py holds every constant, struct and function here against them.
"""

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_float,
    c_int,
    c_int32,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)

from faro._library import declare

OK, REFUSED, FAULT, BAD_INPUT, NO_MEMORY = range(5)
ERROR, WARNING = range(2)
UNSEEN, SEEN_UNORDERED, SEEN = range(3)
TYPE_NONE, TYPE_NUMBER, TYPE_BOOLEAN, TYPE_ENTITY, TYPE_DEFINITION = range(5)
TYPE_WORD, TYPE_ZONE, TYPE_STAT, TYPE_SCENE = range(5, 9)
TYPE_LIST = 16
KIND, DEFINITION, STAT, FIELD, ZONE, SIGNAL, ACTION, POINT, FUNCTION = range(9)
SCENE, MOVE, SCENARIO, BOT, TABLE, STREAM, WORD = range(9, 16)
ONE = 1_000_000
MAX_SEATS = 8
MAX_PICKS = 3
MAX_FIELDS = 8
MAX_METRICS = 32
MAX_THREADS = 256
ENCODER_DEFAULT_ROWS = 16
ENCODER_MAX_ROWS = 256
MOVE_TEXT_SIZE = 512
NO_SEAT = -1
REFEREE = -1

Opaque = c_void_p
String = c_char_p
Id = c_int32
Value = c_int64
Enum = c_int

# ---- Structs ----


class Diagnostic(Structure):
    _fields_ = [
        ("severity", Enum),
        ("file", String),
        ("line", c_int),
        ("column", c_int),
        ("message", String),
        ("text", String),
    ]


class LoadOptions(Structure):
    _fields_ = [
        ("game", String),
        ("mods", POINTER(String)),
        ("mod_count", c_int),
        ("external", String),
        ("native_packs", Opaque),
        ("native_pack_count", c_int),
        ("tests", c_bool),
        ("coverage", c_bool),
        ("language", String),
        ("host", Opaque),
    ]


class PackInfo(Structure):
    _fields_ = [
        ("id", String),
        ("version", String),
        ("title", String),
        ("folder", String),
        ("hash", c_uint64),
        ("only_translates", c_bool),
        ("is_built_in", c_bool),
    ]


class ParameterInfo(Structure):
    _fields_ = [
        ("name", String),
        ("type", Enum),
        ("declaration", String),
        ("description", String),
        ("title", String),
    ]


class StatInfo(Structure):
    _fields_ = [
        ("type", Enum),
        ("maximum", Id),
        ("hidden", c_bool),
        ("option", c_bool),
        ("profile", Enum),
    ]


class ZoneInfo(Structure):
    _fields_ = [("shared", c_bool), ("hidden", c_bool), ("rows", c_int), ("columns", c_int)]


class MoveInfo(Structure):
    _fields_ = [("pass_", c_bool), ("free", c_bool), ("console", c_bool)]


class Option(Structure):
    _fields_ = [("name", String), ("value", String)]


class GameOptions(Structure):
    _fields_ = [("events", c_bool), ("disposable", c_bool)]


class StartOptions(Structure):
    _fields_ = [
        ("scenario", Id),
        ("seed", c_uint64),
        ("options", POINTER(Option)),
        ("option_count", c_int),
        ("identity", c_uint64),
    ]


class Move(Structure):
    _fields_ = [("id", Id), ("picks", Value * MAX_PICKS)]


class Decision(Structure):
    _fields_ = [
        ("seat", c_int),
        ("scene", Id),
        ("is_choice", c_bool),
        ("prompt", String),
        ("cause", Value),
        ("type", Enum),
        ("minimum", c_int),
        ("maximum", c_int),
        ("picked_count", c_int),
        ("picked", POINTER(Value)),
        ("purpose", Id),
        ("visit", c_int),
    ]


class Result(Structure):
    _fields_ = [("over", c_bool), ("faulted", c_bool), ("winners", c_uint32)]


class Event(Structure):
    _fields_ = [
        ("signal", Id),
        ("definition", Id),
        ("cause", Value),
        ("cause_definition", Id),
        ("fields", Value * MAX_FIELDS),
        ("field_definitions", Id * MAX_FIELDS),
    ]


class Preview(Structure):
    _fields_ = [
        ("target", Value),
        ("action", Id),
        ("definition", Id),
        ("base", Value),
        ("low", Value),
        ("high", Value),
        ("times", c_int),
        ("least_times", c_int),
        ("cancelled", c_bool),
        ("certainty", Enum),
    ]


class Span(Structure):
    _fields_ = [
        ("type", Enum),
        ("start", c_int),
        ("length", c_int),
        ("definition", Id),
        ("cause", Value),
        ("number", Preview),
        ("seat", c_int),
    ]


class Text(Structure):
    _fields_ = [("text", c_char * 2048), ("spans", Span * 32), ("span_count", c_int)]


Progress = CFUNCTYPE(c_bool, c_int64, Opaque)


class BatchOptions(Structure):
    _fields_ = [
        ("scenario", Id),
        ("bots", POINTER(String)),
        ("bot_count", c_int),
        ("seed", c_uint64),
        ("games", c_int64),
        ("threads", c_int),
        ("options", POINTER(Option)),
        ("option_count", c_int),
        ("coverage", Opaque),
        ("progress", Progress),
        ("user", Opaque),
    ]


class MetricSummary(Structure):
    _fields_ = [("name", String), ("mean", c_double), ("sd", c_double)]


class BatchResult(Structure):
    _fields_ = [
        ("games", c_int64),
        ("seat_count", c_int),
        ("wins", c_int64 * MAX_SEATS),
        ("ties", c_int64),
        ("faults", c_int64),
        ("metric_count", c_int),
        ("metrics", MetricSummary * MAX_METRICS),
        ("digest", c_uint64),
        ("fault_seed", c_uint64),
        ("fault", c_char * 512),
    ]


class EncoderOptions(Structure):
    _fields_ = [("scenario", Id), ("rows", c_int), ("free_moves", c_bool)]


class Feature(Structure):
    _fields_ = [("name", String), ("low", c_float), ("high", c_float)]


class Draft(Structure):
    _fields_ = [
        ("move", Move),
        ("is_complete", c_bool),
        ("settled", c_int),
        ("narrowed_by", c_int),
        ("page", c_int),
    ]


# ---- Reports and content ----

free = declare("free", None, Opaque)
seed_from_text = declare("seed_from_text", c_uint64, String)
report_create = declare("report_create", Opaque)
report_destroy = declare("report_destroy", None, Opaque)
report_count = declare("report_count", c_int, Opaque)
report_get = declare("report_get", POINTER(Diagnostic), Opaque, c_int)

content_load = declare("content_load", Opaque, POINTER(LoadOptions), Opaque, slow=True)
content_destroy = declare("content_destroy", None, Opaque)
pack_count = declare("pack_count", c_int, Opaque)
pack_get = declare("pack_get", POINTER(PackInfo), Opaque, c_int)
pack_of_game = declare("pack_of_game", POINTER(PackInfo), Opaque)
count = declare("count", c_int, Opaque, Enum)
find = declare("find", Id, Opaque, Enum, String)
find_definition = declare("find_definition", Id, Opaque, Id, String)
explain_missing = declare("explain_missing", String, Opaque, Enum, Id, String, String, c_size_t)
name = declare("name", String, Opaque, Enum, Id)
full_name = declare("full_name", String, Opaque, Enum, Id)
title = declare("title", String, Opaque, Enum, Id)
parameter_get = declare("parameter_get", POINTER(ParameterInfo), Opaque, Enum, Id, c_int)
definition_kind = declare("definition_kind", Id, Opaque, Id)
definition_stat_at = declare("definition_stat_at", Id, Opaque, Id, c_int)
definition_is_hidden = declare("definition_is_hidden", c_bool, Opaque, Id)
stat_get = declare("stat_get", StatInfo, Opaque, Id)
stat_is_shown = declare("stat_is_shown", c_bool, Opaque, Id, c_int)
zone_get = declare("zone_get", ZoneInfo, Opaque, Id)
move_get = declare("move_get", MoveInfo, Opaque, Id)
move_limit = declare("move_limit", c_int64, Opaque)
options_check = declare("options_check", c_bool, Opaque, POINTER(Option), c_int, String, c_size_t)
default_scenario = declare("default_scenario", Id, Opaque)
scenario_seat_count = declare("scenario_seat_count", c_int, Opaque, Id)
metric_count = declare("metric_count", c_int, Opaque, Id)
metric_name = declare("metric_name", String, Opaque, Id, c_int)

# ---- Games ----

game_create = declare("game_create", Opaque, Opaque, POINTER(GameOptions))
game_destroy = declare("game_destroy", None, Opaque)
game_start_with = declare("game_start_with", Enum, Opaque, POINTER(StartOptions), slow=True)
game_scenario = declare("game_scenario", Id, Opaque)
game_seed = declare("game_seed", c_uint64, Opaque)
game_fork = declare("game_fork", None, Opaque, Opaque)
game_fork_for_seat = declare("game_fork_for_seat", Enum, Opaque, Opaque, c_int, c_uint64)
game_hash = declare("game_hash", c_uint64, Opaque)
game_error = declare("game_error", String, Opaque)
game_decision = declare("game_decision", Decision, Opaque)
game_seat = declare("game_seat", c_int, Opaque)
game_seat_count = declare("game_seat_count", c_int, Opaque)
game_moves = declare("game_moves", POINTER(Move), Opaque, POINTER(c_int))
game_apply = declare("game_apply", Enum, Opaque, POINTER(Move), slow=True)
game_pick_type = declare("game_pick_type", Enum, Opaque, Id, c_int)
game_result = declare("game_result", Result, Opaque)
game_move_count = declare("game_move_count", c_int, Opaque)
game_metric = declare("game_metric", Value, Opaque, c_int)
game_evaluation = declare("game_evaluation", Value, Opaque, c_int)
game_event_count = declare("game_event_count", c_int, Opaque)
game_event = declare("game_event", c_bool, Opaque, c_int, c_int, POINTER(Event))
game_player = declare("game_player", Value, Opaque, c_int)
game_entity = declare("game_entity", Value, Opaque)
game_describe = declare("game_describe", None, Opaque, Value, Value, POINTER(Text), slow=True)
move_format = declare("move_format", String, Opaque, POINTER(Move), String, c_size_t)
move_parse = declare("move_parse", Enum, Opaque, String, POINTER(Move))

entity_is_shown = declare("entity_is_shown", c_bool, Opaque, Value, c_int)
entity_serial = declare("entity_serial", c_uint32, Value)
entity_definition = declare("entity_definition", Id, Opaque, Value)
entity_zone = declare("entity_zone", Value, Opaque, Value)
entity_position = declare("entity_position", c_int, Opaque, Value)
entity_level = declare("entity_level", c_int, Opaque, Value)
entity_stat = declare("entity_stat", Value, Opaque, Value, Id)
entity_first_attachment = declare("entity_first_attachment", Value, Opaque, Value)
entity_next = declare("entity_next", Value, Opaque, Value)
list_items = declare("list_items", POINTER(Value), Opaque, Value, POINTER(c_int))
zone_of = declare("zone_of", Value, Opaque, Id, c_int)
zone_id = declare("zone_id", Id, Opaque, Value)
zone_seat = declare("zone_seat", c_int, Opaque, Value)
zone_count = declare("zone_count", c_int, Opaque, Value)
zone_sight = declare("zone_sight", Enum, Opaque, Value, c_int)
zone_view = declare("zone_view", c_int, Opaque, Value, c_int, POINTER(Value), c_int)

# ---- Encoders ----

encoder_create = declare("encoder_create", Opaque, Opaque, POINTER(EncoderOptions), Opaque)
encoder_destroy = declare("encoder_destroy", None, Opaque)
encoder_feature_count = declare("encoder_feature_count", c_int, Opaque)
encoder_feature = declare("encoder_feature", POINTER(Feature), Opaque, c_int)
encoder_action_count = declare("encoder_action_count", c_int, Opaque)
encoder_action_name = declare("encoder_action_name", String, Opaque, c_int)
encoder_observe = declare(
    "encoder_observe", Enum, Opaque, Opaque, c_int, POINTER(Draft), POINTER(c_float)
)
encoder_mask = declare("encoder_mask", c_int, Opaque, Opaque, POINTER(Draft), POINTER(c_bool))
encoder_take = declare("encoder_take", Enum, Opaque, Opaque, POINTER(Draft), c_int)

# ---- Saves, replays, bots and batches ----

game_save = declare("game_save", Opaque, Opaque, Opaque, slow=True)
game_load = declare("game_load", Enum, Opaque, String, c_size_t, Opaque, slow=True)
recorder_create = declare("recorder_create", Opaque, Opaque, String, Opaque, slow=True)
recorder_apply = declare("recorder_apply", Enum, Opaque, POINTER(Move), slow=True)
recorder_finish = declare("recorder_finish", Enum, Opaque, Opaque, slow=True)
replay_verify = declare("replay_verify", Enum, Opaque, String, Opaque, Opaque, slow=True)

bot_create = declare("bot_create", Opaque, Opaque, String, Opaque)
bot_destroy = declare("bot_destroy", None, Opaque)
bot_reset = declare("bot_reset", None, Opaque, c_uint64, c_int)
bot_choose = declare("bot_choose", POINTER(Move), Opaque, Opaque, slow=True)
batch_run = declare(
    "batch_run", Enum, Opaque, POINTER(BatchOptions), POINTER(BatchResult), Opaque, slow=True
)

# ---- Parts of a batch ----

MAX_RANGES = 10_000


class Range(Structure):
    _fields_ = [("first", c_int64), ("count", c_int64)]


range_split = declare("range_split", Range, c_int64, c_int64, c_int64)
part_create = declare("part_create", Opaque, Opaque, POINTER(BatchOptions), Opaque)
part_destroy = declare("part_destroy", None, Opaque)
part_play = declare(
    "part_play", Enum, Opaque, Opaque, POINTER(BatchOptions), Range, Opaque, slow=True
)
part_merge = declare("part_merge", Enum, Opaque, Opaque, Opaque)
part_result = declare("part_result", None, Opaque, POINTER(BatchResult))
part_missing = declare("part_missing", Range, Opaque, c_int64)
part_save = declare("part_save", Opaque, Opaque)
part_load = declare("part_load", Opaque, String, String, c_size_t, Opaque)
part_write = declare("part_write", Enum, Opaque, String, Opaque, slow=True)
part_can_write = declare("part_can_write", c_bool, String, Opaque, slow=True)
part_read = declare("part_read", Opaque, String, Opaque, slow=True)
