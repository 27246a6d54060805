// The player's own paragraphs and photographs at one place in a report, and the dialog that takes them.
import { useState } from "preact/hooks";
import type { Comment } from "../../engine/types";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { PictureField, Refusal } from "../armies/fields";
import { PHOTOGRAPH } from "../armies/scale";
import { paragraphsOf } from "../editor/paragraphs";
import type { Notebook } from "./notebook";

interface Props {
  notebook: Notebook;
  place: Comment["place"];
  /** "turn 3". */
  label: string;
}

const LONGEST_CAPTION = 300;

function Form({ notebook, place, label, onClose }: Props & { onClose(): void }) {
  const all = notebook.comments.value;
  const isText = (comment: Comment) => comment.place === place && !comment.image;
  const photographs = all.filter((comment) => comment.place === place && comment.image);
  const [typed, setTyped] = useState(() =>
    all
      .filter(isText)
      .map(({ text }) => text)
      .join("\n\n"),
  );
  const write = (text: string) => {
    setTyped(text);
    notebook.type([
      ...all.filter((comment) => !isText(comment)),
      ...paragraphsOf(text).map((each) => ({ place, text: each })),
    ]);
  };
  const caption = (photograph: Comment, text: string) =>
    notebook.type(all.map((each) => (each === photograph ? { ...each, text } : each)));
  const close = () => {
    notebook.flush();
    onClose();
  };
  return (
    <Dialog title={`Your account of ${label}`} onClose={close}>
      <label class="field">
        <span class="caption">In your own words</span>
        <textarea rows={7} dir="auto" value={typed} onInput={(event) => write(event.currentTarget.value)} />
      </label>
      <PictureField
        label="Add a photograph"
        fit={PHOTOGRAPH}
        onPicture={(image) => notebook.keep([...notebook.comments.value, { place, text: "", image }])}
      />
      {photographs.map((photograph, index) => (
        <div key={index} class="report-captioning">
          <img src={photograph.image ?? ""} alt="" />
          <input
            aria-label={`Caption of photograph ${index + 1}`}
            placeholder="A caption"
            dir="auto"
            maxLength={LONGEST_CAPTION}
            value={photograph.text}
            onInput={(event) => caption(photograph, event.currentTarget.value)}
          />
          <IconButton
            icon="close"
            label={`Remove photograph ${index + 1}`}
            onClick={() => notebook.keep(all.filter((each) => each !== photograph))}
          />
        </div>
      ))}
      <Refusal reason={notebook.failure.value} />
      <div class="row">
        <Button kind="primary" onClick={close}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

export function OwnWords(props: Props) {
  const [open, setOpen] = useState(false);
  const here = props.notebook.comments.value.filter(({ place }) => place === props.place);
  const [texts, photographs] = [
    here.filter(({ image, text }) => text && !image),
    here.filter(({ image }) => image),
  ];
  return (
    <div class="report-own">
      {texts.map(({ text }, index) => (
        <p key={index} dir="auto">
          {text}
        </p>
      ))}
      {photographs.length > 0 && (
        <div class="report-photographs">
          {photographs.map(({ image, text }, index) => (
            <figure key={index}>
              <img src={image ?? ""} alt={text ? "" : `A photograph of ${props.label}`} />
              {text && <figcaption dir="auto">{text}</figcaption>}
            </figure>
          ))}
        </div>
      )}
      <Button class="report-tool" onClick={() => setOpen(true)}>
        Write about {props.label}
      </Button>
      {open && <Form {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
