/* What each network address has used of its allowances. */
#ifndef SERVER_HTTP_CLIENTS_H
#define SERVER_HTTP_CLIENTS_H

#include <stdbool.h>

/* Refills steadily, up to a burst. Zeroed, it is full. */
typedef struct Allowance {
    double used, at;
} Allowance;

typedef struct Client {
    bool local; /* this machine, which a proxy or a host's script may use heavily */
    int mark;   /* 24 bits of a hash of the address, the same after a restart; many addresses have each */
    int connections;
    Allowance requests, games;
} Client;

/* A table of fixed size, so that no number of addresses can fill memory. The few that share a place in it
   share their allowances, and a random key keeps anybody from choosing whose. */
typedef struct Clients Clients;

/* NULL if memory runs out. Release it with free. */
Clients *clients_new(void);
/* `address` is in numbers. An IPv6 address counts as its /64 network, which one household has. */
Client *clients_find(Clients *clients, const char *address);

/* Takes one and gives 0, if there is one left at `now` seconds. Otherwise gives the seconds until there is.
 */
int allowance_take(Allowance *allowance, double per_second, double burst, double now);
void allowance_refund(Allowance *allowance);

#endif
