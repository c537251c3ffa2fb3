# Completion of faro and faro-play for fish 3.5 and later. Faro's build writes the tables.
# Among them, __faro_describe prints which operand of a command is the game, and its flags with a value.

function __faro_needs_command
    test (count (commandline -opc)) -eq 1
end

# Prints the command, and then the words between it and the cursor.
function __faro_words
    set -l words (commandline -opc | string replace -r '^~/' "$HOME/")
    string match -q '*faro-play' -- $words[1]; and echo faro-play
    string join \n -- $words[2..]
end

function __faro_is
    set -l words (__faro_words)
    test "$words[1]" = $argv[1]
end

# Prints the operands, the game, or the flags that say what to load.
function __faro_read --argument-names wanted
    set -l words (__faro_words)
    set -l table (__faro_describe "$words[1]")
    set -l operands
    set -l loading
    set -l waiting
    set -l only_operands
    for word in $words[2..]
        set -q waiting[1]; and set word $waiting=$word; and set waiting
        if set -q only_operands[1]; or not string match -q -- '-*' $word
            set -a operands $word
        else if test $word = --
            set only_operands yes
        else if contains -- $word $table[2..]
            set waiting $word
        else if string match -qr -- '^--(mod|external)=' $word
            set -a loading $word
        end
    end
    if test $wanted != game
        string join \n -- $$wanted
    else if test "$table[1]" != 0
        string join \n -- $operands[$table[1]]
    end
end

# Compares the place of the operand at the cursor, from 1, as `test` does.
function __faro_at_operand
    test (math (count (__faro_read operands)) + 1) $argv
end

# Each argument is a word, %files, %folders, %zips, or @WHAT for what `faro list WHAT` prints.
function __faro_offer
    set -l program (commandline -opc)[1]
    set program (string replace -r -- '-play$' '' $program | string replace -r '^~/' "$HOME/")
    set -l typed (commandline -ct | string replace -r -- '^--[a-z-]+=' '')
    for part in $argv
        switch $part
            case %files
                complete -C "__faro_any_file $typed"
            case %folders
                __fish_complete_directories "$typed" ''
            case %zips
                complete -C "__faro_any_file $typed" | string match -eir -- '(?:/|\.zip)$'
            case '@*'
                type -q $program; or continue
                $program list (string sub -s 2 $part) (__faro_read loading) -- (__faro_read game) 2>/dev/null
            case '*'
                echo $part
        end
    end
end

# This file is installed under both names, so it may be read twice.
for program in faro faro-play
    complete -c $program -e
    complete -c $program -f
end

# FISH_TABLES

complete -c faro -n __faro_needs_command -a help -d 'Describe a command'
complete -c faro -n __faro_needs_command -l help -d 'List the commands'
complete -c faro -n __faro_needs_command -l version -d 'Print the version'
complete -c faro -n '__faro_is help' -n '__faro_at_operand -eq 1' -a "$commands"
