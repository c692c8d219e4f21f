#include "server/admin/policy.h"

#include <string.h>

#include "server/admin/command_line.h"
#include "server/admission.h"
#include "server/dismissal.h"

static const Ruling *find(const Admin *admin, RulingKind kind, const uint8_t *key, Address address)
{
    const KeyText name = key_to_text(key);
    const Ruling *own = rulings_find(&admin->rulings, kind, name.text, admin->date);
    if (own || kind == RULING_ADMIN || kind == RULING_ALLOW ||
        rulings_find(&admin->rulings, RULING_ADMIN, name.text, admin->date)) {
        return own;
    }
    AddressText host = address_to_text(address);
    host.text[strcspn(host.text, ":")] = '\0';
    return rulings_find(&admin->rulings, kind, host.text, admin->date);
}

const Ruling *policy_ruling(const Admin *admin, RulingKind kind, const Member *member)
{
    return find(admin, kind, member->key.bytes, member->address);
}

bool policy_admits(const Admin *admin, const uint8_t key[KEY_BYTES], Address address,
                   Parting *refusal)
{
    const Ruling *ban = find(admin, RULING_BAN, key, address);
    if (ban) {
        *refusal = parting_of(FAREWELL_BANNED, policy_terms(admin, ban).text);
        return false;
    }
    if (admin->allow_list && !find(admin, RULING_ALLOW, key, address) &&
        !find(admin, RULING_ADMIN, key, address)) {
        *refusal = parting_of(FAREWELL_NOT_ALLOWED, "");
        return false;
    }
    return true;
}

void policy_enforce(Admin *admin)
{
    if (admin->rulings.count == 0 && !admin->allow_list) {
        return;
    }
    FOR_EACH_MEMBER (member, admin->server) {
        Parting refusal;
        if (member->presence != MEMBER_NONE &&
            !policy_admits(admin, member->key.bytes, member->address, &refusal)) {
            admission_dismiss(admin->server, member, &refusal);
        }
    }
}

Terms policy_terms(const Admin *admin, const Ruling *ruling)
{
    Terms terms;
    snprintf(terms.text, sizeof terms.text, "%s%s%s%s",
             ruling->until ? "for " : "until further notice",
             ruling->until ? duration_to_text(ruling->until - admin->date).text : "",
             ruling->note[0] ? ": " : "", ruling->note);
    return terms;
}
