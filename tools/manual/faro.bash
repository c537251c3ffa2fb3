# Completion of faro and faro-play for bash 4.2 and later. Faro's build writes the tables.
# shellcheck shell=bash disable=SC2154

# Sets commands and, for one of them: flags, values, operands, more_operands and game_operand.
_faro_describe() {
    # BASH_TABLES
    return 0
}

# Sets words to those before the cursor, without their quotes, and current to the one at it. Readline
# replaces only what follows the first `kept` characters of that.
_faro_split() {
    local line=${COMP_LINE:0:COMP_POINT} quote='' begun='' index letter before_quote=0
    for ((index = 0; index < ${#line}; index++)); do
        letter=${line:index:1}
        if [[ $letter == "\\" && $quote != "'" ]]; then
            index=$((index + 1)) current+=${line:index:1} begun=yes
        elif [[ $letter == "$quote" ]]; then
            quote=''
        elif [[ -z $quote && $letter == [\"\'] ]]; then
            quote=$letter begun=yes before_quote=${#current}
        elif [[ -z $quote && $letter == [[:space:]] ]]; then
            [[ -z $begun ]] || words+=("${current/#\~\//$HOME/}")
            current='' begun='' kept=0
        else
            current+=$letter begun=yes
            [[ -n $quote || $letter != [=:] || $COMP_WORDBREAKS != *"$letter"* ]] || kept=${#current}
        fi
    done
    [[ -z $quote ]] || kept=$before_quote
}

_faro_add_paths() {
    local path
    compopt -o filenames 2>/dev/null
    while IFS= read -r path; do
        if [[ $1 == %files || -d ${path/#\~\//$HOME/} || ($1 == %zips && ${path,,} == *.zip) ]]; then
            found+=("$path")
        fi
    done < <(compgen -f -- "$current")
}

# Each argument is a word, %files, %folders, %zips, or @WHAT for what `faro list WHAT` prints.
_faro_offer() {
    local part name found=()
    for part in "$@"; do
        case $part in
        %*) _faro_add_paths "$part" ;;
        @*)
            while IFS= read -r name; do
                [[ $name != "$current"* ]] || found+=("$name")
                [[ $name != *[^[:alnum:]_:=-]* ]] || compopt -o filenames 2>/dev/null
            done < <("${words[0]%-play}" list "${part#@}" "${loading[@]}" -- ${game:+"$game"} 2>/dev/null)
            ;;
        *) [[ $part != "$current"* ]] || found+=("$part") ;;
        esac
    done
    for name in "${found[@]}"; do
        name=$flag_part$name
        COMPREPLY+=("${name:kept}")
    done
    [[ ${found[*]} != *= ]] || compopt -o nospace 2>/dev/null
}

# Reads the words from `first` on. Sets game, loading, operand_count, only_operands, and waiting to
# the flag whose value is at the cursor. It drops the flags that cannot be given again.
_faro_read_arguments() {
    local word
    for word in "${words[@]:first}"; do
        if [[ -n $waiting ]]; then
            word=$waiting=$word waiting=''
        fi
        if [[ -n $only_operands || $word != -?* ]]; then
            ((++operand_count != game_operand)) || game=$word
        elif [[ $word == -- ]]; then
            only_operands=yes
        elif [[ -n ${values[$word]+set} ]]; then
            waiting=$word
        else
            [[ $word != --mod=* && $word != --external=* ]] || loading+=("$word")
            [[ ${flags[${word%%=*}]-} != once ]] || flags[${word%%=*}]=given
        fi
    done
}

_faro_choose_offer() {
    local flag
    if [[ -z $waiting && -z $only_operands && $current == --*=* ]]; then
        waiting=${current%%=*} flag_part=${current%%=*}= current=${current#*=}
    fi
    if [[ -n $waiting ]]; then
        offer=${values[$waiting]-}
    elif [[ -n $only_operands || $current != -* ]]; then
        offer=${operands[operand_count]-$more_operands}
    fi
    if [[ -z $waiting$only_operands$offer ]]; then
        for flag in "${!flags[@]}"; do
            [[ ${flags[$flag]} == given ]] || offer+=" $flag"
        done
    fi
}

_faro() {
    local words=() current='' kept=0 flag_part='' first=2 offer='' parts
    local commands=() operands=() more_operands='' game_operand=0
    local game='' loading=() operand_count=0 only_operands='' waiting=''
    local -A flags=() values=()
    COMPREPLY=()
    _faro_split
    if [[ ${words[0]-} == *faro-play ]]; then
        first=1
        _faro_describe faro-play
    else
        _faro_describe "${words[1]-}"
    fi
    if ((${#words[@]} < first)); then
        offer="${commands[*]} help"
        [[ $current != -* ]] || offer='--help --version'
    elif [[ $first == 2 && ${words[*]:1} == help ]]; then
        offer=${commands[*]}
    else
        _faro_read_arguments
        _faro_choose_offer
    fi
    IFS=' ' read -r -a parts <<<"$offer"
    _faro_offer "${parts[@]}"
}

complete -F _faro faro faro-play
