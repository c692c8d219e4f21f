#include "shared/transport/address.h"

#include <stdio.h>

AddressText address_to_text(Address address)
{
    AddressText text;
    snprintf(text.text, sizeof text.text, "%u.%u.%u.%u:%u", address.host >> 24,
             address.host >> 16 & 0xFF, address.host >> 8 & 0xFF, address.host & 0xFF,
             address.port);
    return text;
}

LinkText address_to_link(Address address)
{
    LinkText link;
    snprintf(link.text, sizeof link.text, "http://%s/", address_to_text(address).text);
    return link;
}
