#include "src/link/machine.h"

#include <ifaddrs.h>
#include <net/ethernet.h>
#include <net/if_arp.h>
#include <netpacket/packet.h>
#include <sodium.h>

/* Not /etc/machine-id, which lasts for ever and which clones share. Containers share the boot id,
 * but not the network namespace. */
Hash machine_secret(void)
{
    g_autofree char *boot = NULL;
    g_autofree char *network = g_file_read_link("/proc/self/ns/net", NULL);
    if (!network || !g_file_get_contents("/proc/sys/kernel/random/boot_id", &boot, NULL, NULL))
        return hash_random();
    g_autofree char *both = g_strconcat(boot, network, NULL);
    return hash_of(both, strlen(both));
}

Hash machine_tag(const Hash *secret, const void *run, gsize run_size)
{
    Hash tag;
    crypto_auth_hmacsha256(tag.bytes, run, run_size, secret->bytes);
    return tag;
}

Machine machine_from_tag(const Hash *tag)
{
    Machine machine;
    memcpy(&machine, tag->bytes, sizeof machine);
    return MAX(machine, MACHINE_HERE + 1);
}

char **machine_hardware(void)
{
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    struct ifaddrs *list;
    if (getifaddrs(&list) != 0)
        return g_strv_builder_end(found);
    for (const struct ifaddrs *item = list; item; item = item->ifa_next) {
        struct sockaddr_ll hardware = {0};
        if (item->ifa_addr && item->ifa_addr->sa_family == AF_PACKET)
            memcpy(&hardware, item->ifa_addr, sizeof hardware);
        if (hardware.sll_hatype == ARPHRD_ETHER) {
            g_autofree char *text = hex_encode(hardware.sll_addr, ETHER_ADDR_LEN);
            g_strv_builder_add(found, text);
        }
    }
    freeifaddrs(list);
    return g_strv_builder_end(found);
}
