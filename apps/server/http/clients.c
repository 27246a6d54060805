/* Finds the counters of a network address, and limits its rate with a leaky bucket. */
#include "server/http/clients.h"

#include <arpa/inet.h>
#include <math.h>
#include <sodium.h>
#include <string.h>

enum { PLACES = 1 << 15, NETWORK_BYTES = 8, IPV4_BYTES = 4, IPV4_IN_IPV6 = 12, LOOPBACK_NETWORK = 127 };

struct Clients {
    unsigned char key[crypto_shorthash_KEYBYTES];
    Client local, unreadable, places[PLACES];
};

Clients *clients_new(void)
{
    Clients *clients = calloc(1, sizeof *clients);
    if (clients) {
        crypto_shorthash_keygen(clients->key);
        clients->local.local = true;
    }
    return clients;
}

static Client *place_of(Clients *clients, const unsigned char *bytes, size_t length)
{
    if (length == IPV4_BYTES && bytes[0] == LOOPBACK_NETWORK)
        return &clients->local;
    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, bytes, length, clients->key);
    Client *client = &clients->places[(hash[0] << 8 | hash[1]) % PLACES];
    crypto_shorthash(hash, bytes, length, (const unsigned char[crypto_shorthash_KEYBYTES]){0});
    client->mark = hash[0] << 16 | hash[1] << 8 | hash[2];
    return client;
}

Client *clients_find(Clients *clients, const char *address)
{
    struct in6_addr six;
    unsigned char four[IPV4_BYTES];
    if (inet_pton(AF_INET, address, four) == 1)
        return place_of(clients, four, IPV4_BYTES);
    if (inet_pton(AF_INET6, address, &six) != 1)
        return &clients->unreadable;
    if (IN6_IS_ADDR_LOOPBACK(&six))
        return &clients->local;
    if (IN6_IS_ADDR_V4MAPPED(&six))
        return place_of(clients, six.s6_addr + IPV4_IN_IPV6, IPV4_BYTES);
    return place_of(clients, six.s6_addr, NETWORK_BYTES);
}

int allowance_take(Allowance *allowance, double per_second, double burst, double now)
{
    allowance->used = fmax(0, allowance->used - (now - allowance->at) * per_second);
    allowance->at = now;
    if (allowance->used + 1 > burst)
        return (int)ceil((allowance->used + 1 - burst) / per_second);
    allowance->used++;
    return 0;
}

void allowance_refund(Allowance *allowance)
{
    allowance->used = fmax(0, allowance->used - 1);
}
