// The links to a game on a server: the friend's, the watchers' and the player's own.
import { copyText } from "../../shell/files";
import { href } from "../../shell/router";
import { opponentOf } from "../../table/setup";
import { Button, LinkButton } from "../../ui/Button";
import type { Match } from "./match";
import { amendSeat, type HeldSeat } from "./seats";

/** A token stands after the #, which a browser sends to no server and writes in no log. */
const linkTo = (...parts: string[]) => location.origin + location.pathname + href("remote", ...parts);

const onLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function Link({
  label,
  about,
  link,
  primary,
}: {
  label: string;
  about: string;
  link: string;
  primary?: boolean;
}) {
  return (
    <div class="afar-link">
      <span class="caption">{label}</span>
      <div class="row">
        <input readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
        <Button
          kind={primary ? "primary" : "plain"}
          aria-label={`Copy: ${label}`}
          onClick={() => copyText(link)}
        >
          Copy
        </Button>
      </div>
      <small class="soft">{about}</small>
    </div>
  );
}

export function OwnLink({ id, token }: { id: string; token: string }) {
  return (
    <Link
      label="Your own link"
      link={linkTo(id, token)}
      about="It opens your seat on another device, or here if this browser is cleared. Keep it to yourself."
    />
  );
}

/** A seat lives only in the browser's storage, which the browser may clear. */
export function KeepLink({ seat, title }: { seat: HeldSeat; title: string }) {
  const subject = encodeURIComponent(`My seat in ${title}`);
  return (
    <>
      <p>
        Only this browser knows that this seat is yours, and browsers forget: Safari does after seven days
        without a visit. Nobody can give you the seat again, so keep this link in your mail or your notes.
      </p>
      <OwnLink {...seat} />
      <div class="row">
        <LinkButton
          href={`mailto:?subject=${subject}&body=${encodeURIComponent(linkTo(seat.id, seat.token))}`}
        >
          Mail it to myself
        </LinkButton>
        <Button kind="primary" onClick={() => amendSeat(seat, { linkKept: true })}>
          I have kept it
        </Button>
      </div>
    </>
  );
}

/** An invitation leaves out the player's own link, which could be sent by mistake. */
export function Links({ match: { id, seat, status }, inviting }: { match: Match; inviting?: boolean }) {
  const friend = seat && status.value?.seats[opponentOf(seat.side)];
  return (
    <>
      {seat?.invitation && (
        <Link
          primary
          label="Your friend's link"
          link={linkTo(id, seat.invitation)}
          about={`Whoever opens it plays ${friend?.name}, with no account. Send it to them alone.`}
        />
      )}
      <Link
        label="A link for watching"
        link={linkTo(id)}
        about="Anybody may have it. It cannot move a piece."
      />
      {seat && !inviting && <OwnLink {...seat} />}
      {onLoopback() && (
        <p class="problem">
          These links work only on this computer. For a friend elsewhere, start the server with{" "}
          <code>--listen 0.0.0.0</code>, and open this page by the computer's network address.
        </p>
      )}
    </>
  );
}
