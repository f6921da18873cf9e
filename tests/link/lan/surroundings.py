"""Ways to make a test host's network awkward, and to see what Parlour makes of it."""

import os
import signal
import time
from pathlib import Path

from harness.client import PATIENCE
from harness.games import GOMOKU_BLACK_WINS, play, start_game

BUS = "/run/dbus/system_bus_socket"


def shell(host, script):
    return host.run("sh", "-ec", script).stdout


def eventually(look, wanted=bool):
    """Polls something that sends no event, and returns what it first sees that is `wanted`."""
    deadline = time.monotonic() + PATIENCE
    while not wanted(seen := look()):
        assert time.monotonic() < deadline, f"still {seen!r}"
        time.sleep(0.1)
    return seen


# Avahi


def stop_daemon(host):
    host.fault("avahi", "stop")


def remove_bus(host):
    stop_daemon(host)
    host.run("mv", BUS, f"{BUS}.away")


def restore_bus(host):
    host.run("mv", f"{BUS}.away", BUS)


def configure_daemon(host, section, setting):
    stop_daemon(host)
    host.run("sed", "-i", rf"/^\[{section}\]/a {setting}", "/run/testlan/avahi.conf")
    host.fault("avahi", "start")


def forbid_publishing(host):
    configure_daemon(host, "publish", "disable-user-service-publishing=yes")


def daemon_pid(host):
    return int(host.run("cat", "/run/avahi-daemon/pid").stdout)


def crash_daemon(host):
    os.kill(daemon_pid(host), signal.SIGKILL)


def rename(host, name):
    """Gives the host another name, which its daemon takes up when it next starts."""
    stop_daemon(host)
    host.run("/usr/bin/python3", "-c", f"import socket; socket.sethostname({name!r})")


def browse(host):
    """What `avahi-browse` resolves there: for each service, (host name, address, port, TXT)s."""
    services = {}
    for line in host.run("avahi-browse", "-rpt", "_parlour._tcp").stdout.splitlines():
        if line.startswith("="):
            _, _, _, instance, _, _, host_name, address, port, txt = line.split(";", 9)
            services.setdefault(instance, set()).add((host_name, address, int(port), txt))
    return services


def announced(host):
    """The instance names that the host's daemon knows."""
    listing = host.run("avahi-browse", "-pt", "_parlour._tcp").stdout
    return {line.split(";")[3] for line in listing.splitlines()}


def responders(client):
    """The process ids of the client's own responders."""
    tasks = Path(f"/proc/{client.process.pid}/task")
    return [int(pid) for file in tasks.glob("*/children") for pid in file.read_text().split()]


# Interfaces and filters


def ip(host, *commands):
    shell(host, "; ".join(f"ip {command}" for command in commands))


def drop(host, match):
    """The host drops the arriving packets that fit an nftables match."""
    host.run("nft", "table inet awkward { chain input { type filter hook input priority 0; "
             f"iifname != lo {match} drop; }}; }}")


def drop_multicast(host):
    drop(host, "udp dport 5353")


def drop_multicast_answers(host):
    """Questions still arrive. The bit after a DNS message's id tells the two apart."""
    drop(host, "udp dport 5353 @th,80,1 1")


def disable_ipv6(host):
    shell(host, "for file in /proc/sys/net/ipv6/conf/*/disable_ipv6; do echo 1 >$file; done")


def change_address(host, address):
    """Moves the host, keeping no old address of either family."""
    disable_ipv6(host)
    ip(host, "-4 address flush dev eth0", f"address add {address}/24 brd + dev eth0")
    host.address = address


def move_to_other_subnet(host):
    """It and the other hosts still have routes to each other."""
    host.address = f"10.88.0.{host.name[1:]}"
    ip(host, "address flush dev eth0", f"address add {host.address}/24 dev eth0",
       "route add default dev eth0")


def add_cable(first, second, subnet):
    """Joins two hosts directly, as SUBNET.1 and SUBNET.2 on a new interface."""
    holder = (second.lan.folder / f"{second.name}.pid").read_text().split()[0]
    ip(first, f"link add eth1 type veth peer name eth1 netns {holder}")
    for number, host in enumerate((first, second), 1):
        ip(host, f"address add {subnet}.{number}/24 brd + dev eth1", "link set eth1 up")


def name_address(host, name, address):
    shell(host, f"echo '{address} {name}' | cat /etc/hosts - >/run/testlan/hosts; "
          "mount -n --bind /run/testlan/hosts /etc/hosts")


# Parlour


def ask(client, command):
    client.send(command)
    return client.expect("reply")["message"]


def wait_for_reply(client, command, words):
    return eventually(lambda: ask(client, command), lambda reply: words in reply)


def uses_daemon(client):
    return wait_for_reply(client, "/network", "Announced through this computer’s Avahi daemon")


def make_profile(join, host, name):
    """Gives `name` a key on that host, without a word on the network, and returns its id."""
    client = join(host, name, "--discovery", "off")
    client.quit()
    return client.id


def chat_both_ways(first, second):
    for writer, reader in ((first, second), (second, first)):
        text = f"{writer.name} at {time.monotonic()}"
        writer.send(text)
        reader.expect("chat", text=text)


def finish_game(black, white, match, played):
    """Plays the rest of GOMOKU_BLACK_WINS, of which `played` moves stand."""
    play(black, white, GOMOKU_BLACK_WINS[played:], played + 1)
    for client in (black, white):
        client.expect("end", match=match, winner="black")


def begin_game(black, white, moves):
    match = start_game(black, white, "gomoku")
    play(black, white, GOMOKU_BLACK_WINS[:moves])
    return match
