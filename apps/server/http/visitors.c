#include "server/http/visitors.h"

#include <arpa/inet.h>
#include <math.h>
#include <sodium.h>
#include <string.h>

enum { PLACES = 1 << 15, NETWORK_BYTES = 8, IPV4_BYTES = 4, IPV4_IN_IPV6 = 12, LOOPBACK_NETWORK = 127 };

struct Visitors {
    unsigned char key[crypto_shorthash_KEYBYTES];
    Visitor local, unreadable, places[PLACES];
};

Visitors *visitors_new(void)
{
    Visitors *visitors = calloc(1, sizeof *visitors);
    if (visitors) {
        crypto_shorthash_keygen(visitors->key);
        visitors->local.local = true;
    }
    return visitors;
}

static Visitor *place_of(Visitors *visitors, const unsigned char *bytes, size_t length)
{
    if (length == IPV4_BYTES && bytes[0] == LOOPBACK_NETWORK)
        return &visitors->local;
    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, bytes, length, visitors->key);
    Visitor *visitor = &visitors->places[(hash[0] << 8 | hash[1]) % PLACES];
    crypto_shorthash(hash, bytes, length, (const unsigned char[crypto_shorthash_KEYBYTES]){0});
    visitor->mark = hash[0] << 16 | hash[1] << 8 | hash[2];
    return visitor;
}

Visitor *visitors_find(Visitors *visitors, const char *address)
{
    struct in6_addr six;
    unsigned char four[IPV4_BYTES];
    if (inet_pton(AF_INET, address, four) == 1)
        return place_of(visitors, four, IPV4_BYTES);
    if (inet_pton(AF_INET6, address, &six) != 1)
        return &visitors->unreadable;
    if (IN6_IS_ADDR_LOOPBACK(&six))
        return &visitors->local;
    if (IN6_IS_ADDR_V4MAPPED(&six))
        return place_of(visitors, six.s6_addr + IPV4_IN_IPV6, IPV4_BYTES);
    return place_of(visitors, six.s6_addr, NETWORK_BYTES);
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
