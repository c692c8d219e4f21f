#!/bin/sh
# wire.sh ROUTER INTERNET OUTER: joins this network, the home, to those of two processes.
set -eu
PATH=$PATH:/usr/sbin:/sbin

ip -batch - <<END
link add home type veth peer name lan netns $1
address add 192.168.1.2/24 dev home
link set lo up
link set home up
route add default via 192.168.1.1
END
nsenter --net --target "$1" ip -batch - <<END
link add wan type veth peer name friend netns $2
address add 192.168.1.1/24 dev lan
address add $3/24 dev wan
link set lo up
link set lan up
link set wan up
END
nsenter --net --target "$1" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
nsenter --net --target "$2" ip -batch - <<END
address add ${3%.*}.99/24 dev friend
link set lo up
link set friend up
END
