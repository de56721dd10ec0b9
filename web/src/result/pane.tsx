import type { ScalarType, StructType } from 'kernport';
import { useState } from 'preact/hooks';
import { names, own, type View } from '../job/job.js';
import { parseCount } from '../job/numbers.js';
import { chosenView } from '../job/state.js';
import { elementType } from '../job/types.js';
import { isResultCurrent, result } from '../run/outcome.js';
import type { Result } from '../run/session.js';
import { Empty, Scroller, Select } from '../ui/controls.js';
import { Field } from '../ui/field.js';
import { Pane } from '../ui/pane.js';
import { useElements } from './contents.js';
import { recordsOf, scalarTypes, typeOf } from './elements.js';
import { hasColours } from './paint.js';
import { Picture, ValuePicture } from './picture.js';
import { Plot } from './plot.js';
import { NoResult, RunStatus, RunWarnings } from './status.js';
import { Table } from './table.js';
import { completeView } from './view.js';

const forms = { Picture: 'picture', Table: 'table', Plot: 'plot' } as const;
type Tab = keyof typeof forms | 'Printed';
const tabs: Tab[] = ['Picture', 'Table', 'Plot', 'Printed'];

export function ResultPane() {
  const ran = result.value;
  const view = ran && completeView(ran, chosenView.value);
  const [showsPrinted, setShowsPrinted] = useState<boolean>();
  // Another type is for a look at one buffer, and does not outlast a change of its own type.
  const [readAs, setReadAs] = useState<{ of: string; type: ScalarType | 'fields' }>();
  const choose = (choice: View) => {
    chosenView.value = { ...chosenView.value, ...choice };
  };
  const isPrinted = showsPrinted ?? (Boolean(ran?.output.stdout) && ran?.job.view?.as === undefined);
  const form = view?.as ?? chosenView.value.as ?? 'picture';
  const tab = isPrinted ? 'Printed' : (tabs.find((tab) => tab.toLowerCase() === form) ?? 'Picture');
  const onTab = (tab: Tab) => {
    setShowsPrinted(tab === 'Printed');
    if (tab !== 'Printed') choose({ as: forms[tab] });
  };
  const ownType = ran && view ? typeOf(ran.job, view.show) : 'f32';
  const shown = `${ownType} ${view?.show}`;
  const struct =
    ran && view && form === 'table' ? elementType(ran.job, ran.built, view.show)?.struct : undefined;
  const wanted = readAs?.of === shown ? readAs.type : 'fields';
  const type = wanted === 'fields' ? ownType : wanted;
  const fields = wanted === 'fields' ? struct : undefined;
  const onShow = (show: string) => {
    chosenView.value = { show };
  };

  const tools = ran && view && !isPrinted && (
    <>
      <Select label="Buffer or image to show" value={view.show} options={names(ran.job)} onChoice={onShow} />
      {form !== 'picture' && (
        <Select
          label="Read as"
          value={fields ? 'fields' : type}
          options={struct ? ['fields' as const, ...scalarTypes] : scalarTypes}
          onChoice={(type) => setReadAs({ of: shown, type })}
        />
      )}
      {form === 'picture' && own(ran.job.buffers, view.show) && (
        <>
          <Select
            label="Pixels"
            value={view.pixels}
            options={pixelLabels}
            onChoice={(pixels) => choose({ pixels })}
          />
          <Field
            label="Width of the picture"
            class="short"
            value={String(view.width)}
            onText={(text) => choose({ width: parseCount(text) })}
          />
        </>
      )}
    </>
  );
  return (
    <Pane
      label="Result"
      tabs={tabs}
      tab={tab}
      onTab={onTab}
      isOutdated={ran && !isResultCurrent.value}
      tools={tools}
      footer={
        <>
          <RunWarnings />
          <RunStatus />
        </>
      }
    >
      {!ran ? (
        <NoResult />
      ) : isPrinted ? (
        <Printed ran={ran} />
      ) : view ? (
        <Data ran={ran} view={view} type={type} fields={fields} />
      ) : (
        <Empty>This job has no buffers or images.</Empty>
      )}
    </Pane>
  );
}

const pixelLabels = [
  ['rgba8', 'RGBA bytes'],
  ['rgbaFloat', 'RGBA floats'],
  ['values', 'Shades'],
] as const;

function Data(props: { ran: Result; view: Required<View>; type: ScalarType; fields?: StructType }) {
  const { ran, view, type, fields } = props;
  const isDrawnByDevice = view.as === 'picture' && hasColours(ran, view);
  const elements = useElements(isDrawnByDevice ? undefined : ran, view.show, type);
  // A canvas keeps its first kind of context, and devices differ in that.
  if (isDrawnByDevice) return <Picture key={ran.kind} ran={ran} view={view} />;
  if (!elements) return null;
  if (view.as === 'picture') return <ValuePicture name={view.show} elements={elements} width={view.width} />;
  return view.as === 'plot' ? (
    <Plot name={view.show} elements={elements} />
  ) : (
    <Table name={view.show} elements={fields ? recordsOf(elements.bytes, fields) : elements} type={type} />
  );
}

function Printed({ ran: { output } }: { ran: Result }) {
  if (!output.stdout) return <Empty>The kernels printed nothing.</Empty>;
  return (
    <Scroller label="Output of printf">
      <pre class="printed">{output.stdout}</pre>
    </Scroller>
  );
}
