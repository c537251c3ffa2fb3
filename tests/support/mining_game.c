#include "support/mining_game.h"

#include <string.h>
#include <zip.h>

#include "support/testing.h"
#include "support/written_game.h"

static const char RULES[] =
    "{`players`: [{`id`: `miner`}], `zones`: {`bag`: {}},"
    " `stats`: {`dug`: 0, `coins`: {`profile`: `sum`}, `depth`: {`option`: true, `default`: 4}},"
    " `cards`: [{`id`: `bone`, `title`: `Fe\\u0301mur`}, {`id`: `soup`, `title`: `Soup`, "
    "`effects`: {`dug`: 1}}],"
    " `hints`: [{`id`: `deeper`, `description`: `Dig.`}],"
    " `invariants`: [{`id`: `light`, `else`: `Heavy.`, `holds`: `count(bag) < 3`}],"
    " `scenarios`: [{`id`: `dig`, `players`: [`miner`], `scene`: `shaft`, `metrics`: {`dug`: "
    "`dug`}}],"
    " `scenes`: [{`id`: `shaft`, `moves`: ["
    "  {`id`: `dig`, `do`: [{`add`: `dug`, `amount`: `stride`}, {`add`: `coins`, `amount`: 1},"
    "                       {`if`: `dug >= depth`, `do`: {`end_game`: `player`}}]},"
    "  {`id`: `sift`, `do`: [{`choose`: `[bone, soup]`, `as`: `found`},"
    "                        {`create`: `found`, `to`: `bag`}]}]}]}";
static const char MANIFEST[] = ", `scenario`: `dig`, `limits`: {`entities`: 32, `cells`: 1024, "
                               "`depth`: 32, `legal_moves`: 16, `events`: 64}";

const char *const mining_opening[] = {"dig", "sift", NULL};
const char *const mining_ending[] = {"pick bone", "dig", "dig", "dig", NULL};

void write_lamp_zip(void) {
    static const char manifest[] =
        "{\"id\": \"lamp\", \"version\": \"1.0.0\", \"requires\": {\"mine\": \"*\"}}";
    zip_t *zip = zip_open("lamp.zip", ZIP_CREATE, NULL);
    zip_source_t *source = zip_source_buffer(zip, manifest, strlen(manifest), 0);
    assert_true(zip_file_add(zip, "pack.json", source, 0) >= 0);
    assert_int_equal(zip_close(zip), 0);
}

void write_mining_game(scratch_folder *folder) {
    write_pack(folder, "mine", MANIFEST, RULES);
    scratch_folder_write(folder, "mine/stride.lua",
                         "return {functions = {stride = {value = function() return 1 end}}}");
    write_json(folder, "mine/languages/de.po",
               "msgid ``\nmsgstr `Language: de\\n`\n\nmsgctxt `card mine:soup`\nmsgid "
               "`Soup`\nmsgstr `Suppe`\n");
    write_json(folder, "mine/tests/digging.json",
               "{`tests`: [{`name`: `digs`, `steps`: [`dig`], `expect`: {`dug`: 1}}],"
               " `replays`: [{`name`: `short`, `bots`: [`random`], `moves`: 2}]}");
    write_json(folder, "external/mods/rope/pack.json",
               "{`id`: `rope`, `version`: `1.0.0`, `requires`: {`mine`: `*`}}");
    write_json(folder, "deck.json", "{`soup`: 1}");
    scratch_folder_write(folder, "data/.keep", "");
}
